#include "hard.hpp"

#include "scores.hpp"

#include <cinque/tactics.hpp>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <vector>

namespace cinque::builtin {
namespace {

constexpr int longest_win = 10;
constexpr std::size_t points_tried = 12;
constexpr std::size_t points_tried_when_losing = 40;
constexpr std::size_t replies_tried = 10;
constexpr std::size_t answers_tried = 4;

// In the solver's nodes.
constexpr std::int64_t nodes_for_own_win = 100'000;
constexpr std::int64_t nodes_for_each_check = 300;
constexpr std::int64_t nodes_for_all_checks = 20'000;
constexpr std::size_t solver_slots = std::size_t{1} << 13U;

// On the scale of standing(). A win is worth `won` less its length.
constexpr int won = 1'000'000;
constexpr int nearly_won = won / 2;
constexpr int cost_of_being_threatened = 60;
// Moves this close count as equal, so that games differ.
constexpr std::size_t whim = 10;

class Lookahead {
public:
    Lookahead(const Position& position, Random random, const Host& host)
        : board_(position.board()), me_(position.to_move()), random_(random), host_(&host) {}

    Point choose() {
        const auto points = best_points(board_, me_, points_tried_when_losing, random_);
        if (board_.board().stone_count() == 0 || !board_.five_points(me_).empty() ||
            !board_.five_points(opponent(me_)).empty()) {
            return points.front().point;
        }
        const Solution win =
            solver_.solve(board_, me_,
                          {.forcing = Forcing::fours,
                           .moves = longest_win,
                           .nodes = nodes_for_own_win,
                           .should_stop = [this] { return host_->should_stop(); }});
        if (win.verdict == Verdict::win) {
            host_->report({.nodes = win.nodes, .proven = win.moves, .line = win.line});
            return win.line.front();
        }
        return best_placed(points);
    }

private:
    Point best_placed(const std::vector<ScoredPoint>& points) {
        ScoredPoint best{points.front().point, -2 * won};
        for (std::size_t i = 0; i < points.size() && !host_->should_stop(); ++i) {
            if (i >= points_tried && best.score > -nearly_won) {
                break;
            }
            const int bonus = static_cast<int>(random_.below(whim));
            const TrialMove trial(board_, points[i].point, me_);
            const int score = -value(opponent(me_), 1, bonus - best.score) + bonus;
            if (score > best.score) {
                best = {points[i].point, score};
            }
        }
        return best.point;
    }

    // The worth of the position to `mover`, who chooses `plies` more moves. Stops at `enough`.
    int value(Stone mover, int plies, int enough) {
        if (!board_.five_points(mover).empty()) {
            return won - 1;
        }
        if (const PointSet fives = board_.five_points(opponent(mover)); !fives.empty()) {
            // A forced block is no choice, so a four cannot push a loss out of sight.
            const TrialMove block(board_, fives.front(), mover);
            return -value(opponent(mover), plies, 2 * won);
        }
        if (const int moves = win_by_fours(mover); moves > 0) {
            return won - moves;
        }
        if (board_.board().is_full()) {
            return 0;
        }
        if (plies <= 0 && win_by_fours(opponent(mover)) == 0) {
            return standing(board_, mover);
        }
        if (plies < 0) {
            return standing(board_, mover) - cost_of_being_threatened;
        }
        // A line that ends in a threat goes on for one answer: this lifts 82% against Medium to
        // 92%.
        const std::size_t width = plies > 0 ? replies_tried : answers_tried;
        int best = -2 * won;
        for (const ScoredPoint& reply : best_points(board_, mover, width, random_)) {
            const TrialMove trial(board_, reply.point, mover);
            best = std::max(best, -value(opponent(mover), plies - 1, -best));
            if (best >= enough) {
                break;
            }
        }
        return best;
    }

    // Its length, or 0 if none is found.
    int win_by_fours(Stone attacker) {
        const Solution solution =
            solver_.solve(board_, attacker,
                          {.forcing = Forcing::fours,
                           .moves = longest_win,
                           .nodes = std::min(nodes_for_each_check, nodes_left_),
                           .shorten = false});
        nodes_left_ -= solution.nodes;
        return solution.moves;
    }

    ThreatBoard board_;
    Stone me_;
    Random random_;
    const Host* host_;
    Solver solver_{solver_slots};
    std::int64_t nodes_left_ = nodes_for_all_checks;
};

} // namespace

Point choose_hard_move(const Position& position, Random random, const Host& host) {
    return Lookahead(position, random, host).choose();
}

} // namespace cinque::builtin
