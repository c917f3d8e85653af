#include "core/arena/book_maker.hpp"

#include "core/arena/jobs.hpp"
#include "core/arena/play_game.hpp"
#include "core/game/notation.hpp"
#include "core/game/symmetry.hpp"
#include "core/openings/canonical_opening.hpp"
#include "core/players/ask.hpp"
#include "core/text/error.hpp"

#include <cinque/random.hpp>

#include <algorithm>
#include <atomic>
#include <cstdlib>
#include <map>
#include <set>

namespace cinque {
namespace {

// A win in fewer moves than this after the opening shows that it was all but decided.
constexpr std::size_t shortest_fair_game = 12;
constexpr int most_rejections_in_a_row = 2000;

// Three to six stones, at most two to four lines from the centre.
Opening random_opening(int size, std::uint64_t seed) {
    Random random(seed);
    const std::size_t stones = 3 + random.below(4);
    const int reach = std::min(2 + static_cast<int>(random.below(3)), (size - 1) / 2);
    const auto coordinate = [&] {
        return size / 2 - reach +
               static_cast<int>(random.below(static_cast<std::size_t>(2 * reach + 1)));
    };
    Opening opening;
    while (opening.size() < stones) {
        const Point point{coordinate(), coordinate()};
        if (std::find(opening.begin(), opening.end(), point) == opening.end()) {
            opening.push_back(point);
        }
    }
    return opening;
}

// Black must score from a third to two thirds of the points. The symmetries give even a player
// without chance several different games.
bool is_balanced(const Opening& opening, const BookRequest& request, GameSides sides,
                 MatchControl& control) {
    const int widest_lead = std::max(request.trials / 3, 1);
    int lead = 0;
    for (int trial = 0; trial < request.trials; ++trial) {
        const Symmetry symmetry =
            all_symmetries[static_cast<std::size_t>(trial) % all_symmetries.size()];
        Game game = replay(apply(symmetry, opening, request.size), request.size, request.rule);
        sides.seed = derive_seed(sides.seed, 0);
        if (const std::optional<Forfeit> forfeit = play_game(game, sides, control).forfeit) {
            throw Error(forfeit->fault.reason);
        }
        lead += game.result() == Result::black_wins ? 1 : 0;
        lead -= game.result() == Result::white_wins ? 1 : 0;
        // Most openings are lopsided, and show it early.
        if (game.moves().size() < opening.size() + shortest_fair_game ||
            std::abs(lead) > widest_lead) {
            return false;
        }
    }
    return !control.is_stopped();
}

bool is_rated_even(const Opening& opening, const BookRequest& request, Player& player,
                   std::uint64_t seed) {
    std::optional<double> chance;
    const auto note = [&chance](const Report& report) {
        if (report.rank == 1 && (report.proven != 0 || report.win_probability)) {
            chance = report.proven != 0 ? (report.proven > 0 ? 1 : 0) : report.win_probability;
        }
    };
    const Game game = replay(opening, request.size, request.rule);
    const Reply reply = ask(player, {game.position(), request.limits, seed}, {.report = note});
    if (const Fault* fault = reply.fault()) {
        throw Error(fault->reason);
    }
    if (!chance) {
        throw Error(
            message("{0} does not rate positions, which --within needs. Try --player master.",
                    request.player.info.name));
    }
    return std::abs(*chance - 0.5) <= request.leeway;
}

// Jobs finish their candidates in any order. This takes them by number, so that the book does not
// depend on the jobs.
class BookCollector {
public:
    BookCollector(const BookRequest& request, const std::function<void(const Opening&)>& found)
        : request_(request), found_(found) {}

    // True once the book is full. A rejected candidate is empty.
    bool add(std::uint64_t number, Opening candidate) {
        const std::lock_guard lock(mutex_);
        waiting_.emplace(number, std::move(candidate));
        while (!is_full() && waiting_.contains(next_)) {
            const Opening opening = std::move(waiting_.extract(next_++).mapped());
            if (!opening.empty() &&
                shapes_.insert(canonical_opening(opening, request_.size)).second) {
                rejections_ = 0;
                found_(opening);
            } else if (++rejections_ == most_rejections_in_a_row) {
                throw Error(message("{0} found none of {1} openings in a row balanced.",
                                    request_.player.info.name, rejections_));
            }
        }
        return is_full();
    }

private:
    [[nodiscard]] bool is_full() const { return std::ssize(shapes_) >= request_.count; }

    const BookRequest& request_;
    const std::function<void(const Opening&)>& found_;
    std::mutex mutex_;
    std::map<std::uint64_t, Opening> waiting_;
    std::uint64_t next_ = 0;
    int rejections_ = 0;
    std::set<Opening> shapes_;
};

} // namespace

void make_openings(const BookRequest& request, MatchControl& control,
                   const std::function<void(const Opening&)>& found) {
    BookCollector collector(request, found);
    std::atomic<std::uint64_t> candidates = 0;
    run_jobs(request.jobs, control, [&](int /*job*/) {
        const auto black = make_player(request.player, request.player_settings);
        const auto white = make_player(request.player, request.player_settings);
        while (!control.is_stopped()) {
            const std::uint64_t number = candidates++;
            const std::uint64_t seed = derive_seed(request.seed, number);
            const Opening opening = random_opening(request.size, seed);
            const GameSides sides{{*black, request.limits}, {*white, request.limits}, seed};
            const bool balanced = request.leeway ? is_rated_even(opening, request, *black, seed)
                                                 : is_balanced(opening, request, sides, control);
            if (!control.is_stopped() && collector.add(number, balanced ? opening : Opening())) {
                control.stop();
            }
        }
    });
}

} // namespace cinque
