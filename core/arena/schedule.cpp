#include "core/arena/schedule.hpp"

#include <cinque/random.hpp>

namespace cinque {

std::vector<Opponents> pairings_of(const MatchPlan& plan, std::size_t players) {
    std::vector<Opponents> pairings;
    for (std::size_t first = 0; first < (plan.gauntlet ? 1 : players); ++first) {
        for (std::size_t second = first + 1; second < players; ++second) {
            pairings.push_back({first, second});
        }
    }
    return pairings;
}

Schedule::Schedule(const MatchTerms& terms)
    : pairings_(pairings_of(terms.plan, terms.entrants.size())), games_each_(terms.plan.games),
      seed_(terms.plan.seed), shard_(terms.plan.shard) {}

std::int64_t Schedule::total() const {
    return games_each_ * std::ssize(pairings_);
}

std::int64_t Schedule::whole_pairs() const {
    return games_each_ / 2 * std::ssize(pairings_);
}

ScheduledGame Schedule::game(std::int64_t number) const {
    const std::int64_t index = number - 1;
    const bool paired = index < 2 * whole_pairs();
    const bool swapped = paired && index % 2 == 1;
    ScheduledGame game{number};
    game.pair = paired ? index / 2 : index - whole_pairs();
    game.round = game.pair / std::ssize(pairings_);
    game.pairing = static_cast<std::size_t>(game.pair % std::ssize(pairings_));
    const Opponents& pairing = pairings_[game.pairing];
    game.black = swapped ? pairing.second : pairing.first;
    game.white = swapped ? pairing.first : pairing.second;
    game.seed = derive_seed(seed_, static_cast<std::uint64_t>(number));
    return game;
}

std::int64_t Schedule::share() const {
    const auto mine_among = [this](std::int64_t pairs) {
        return (pairs + shard_.count - shard_.index) / shard_.count;
    };
    // Every pair has a first game, and the whole ones have a second.
    return mine_among(total() - whole_pairs()) + mine_among(whole_pairs());
}

bool Schedule::includes(std::int64_t number) const {
    return number >= 1 && number <= total() && game(number).pair % shard_.count == shard_.index - 1;
}

} // namespace cinque
