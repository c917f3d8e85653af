#include "core/arena/schedule.hpp"

#include <cinque/random.hpp>

#include <algorithm>

namespace cinque {
namespace {

// One of `count` places for each key. Keys go to the two halves in turn, and so on within each
// half. That keeps the first keys far apart however many follow, and uses every place once.
std::int64_t spread(std::int64_t key, std::int64_t count) {
    std::int64_t place = 0;
    for (key %= count; key > 0; key /= 2) {
        const std::int64_t lower_half = (count + 1) / 2;
        place += key % 2 == 0 ? 0 : lower_half;
        count = key % 2 == 0 ? lower_half : count - lower_half;
    }
    return place;
}

} // namespace

std::vector<Pairing> pairings_of(const MatchPlan& plan, std::size_t players) {
    std::vector<Pairing> pairings;
    for (std::size_t first = 0; first < (plan.gauntlet ? 1 : players); ++first) {
        for (std::size_t second = first + 1; second < players; ++second) {
            pairings.push_back({first, second});
        }
    }
    return pairings;
}

Schedule::Schedule(const MatchTerms& terms)
    : pairings_(pairings_of(terms.plan, terms.entrants.size())), players_(terms.entrants.size()),
      is_gauntlet_(terms.plan.gauntlet), is_old_(terms.has_old_schedule()),
      games_each_(terms.plan.games), seed_(terms.plan.seed), shard_(terms.plan.shard) {}

std::int64_t Schedule::total() const {
    return games_each_ * std::ssize(pairings_);
}

std::int64_t Schedule::whole_pairs() const {
    return games_each_ / 2 * std::ssize(pairings_);
}

std::int64_t Schedule::lasting_key(std::size_t pairing) const {
    const auto [first, second] = pairings_[pairing];
    return static_cast<std::int64_t>(is_gauntlet_ ? pairing : second * (second - 1) / 2 + first);
}

std::int64_t Schedule::first_shard(std::size_t pairing) const {
    return spread(lasting_key(pairing), shard_.count);
}

ScheduledGame Schedule::game(std::int64_t number) const {
    const std::int64_t index = number - 1;
    const bool paired = index < 2 * whole_pairs();
    const bool swapped = paired && index % 2 == 1;
    ScheduledGame game{number};
    game.pair = paired ? index / 2 : index - whole_pairs();
    game.round = game.pair / std::ssize(pairings_);
    game.pairing = static_cast<std::size_t>(game.pair % std::ssize(pairings_));
    const Pairing& pairing = pairings_[game.pairing];
    game.black = swapped ? pairing.second : pairing.first;
    game.white = swapped ? pairing.first : pairing.second;
    const std::int64_t lasting_number =
        lasting_key(game.pairing) * max_match_games + 2 * game.round + (swapped ? 2 : 1);
    game.seed = derive_seed(seed_, static_cast<std::uint64_t>(is_old_ ? number : lasting_number));
    return game;
}

std::int64_t Schedule::number_of(std::size_t black, std::size_t white, std::int64_t round) const {
    const auto [first, second] = std::minmax(black, white);
    const std::int64_t swapped = black == first ? 0 : 1;
    if (first == second || second >= players_ || (is_gauntlet_ && first != 0) || round < 0 ||
        round > games_each_ || 2 * round + swapped >= games_each_) {
        return 0;
    }
    const std::size_t pairing = first * players_ - first * (first + 1) / 2 + second - first - 1;
    const std::int64_t pair = round * std::ssize(pairings_) + static_cast<std::int64_t>(pairing);
    return 1 + (pair < whole_pairs() ? 2 * pair + swapped : pair + whole_pairs());
}

std::size_t Schedule::opening_of(const ScheduledGame& game, std::size_t book_size) const {
    const std::int64_t start =
        is_old_ ? 0 : spread(lasting_key(game.pairing), static_cast<std::int64_t>(book_size));
    return static_cast<std::size_t>(start + game.round) % book_size;
}

std::int64_t Schedule::share() const {
    // Of `pairs` that go to the shards in turn, beginning with the shard `start`.
    const auto mine_among = [this](std::int64_t pairs, std::int64_t start) {
        const std::int64_t before_mine = (shard_.index - 1 - start + shard_.count) % shard_.count;
        return (pairs + shard_.count - 1 - before_mine) / shard_.count;
    };
    // Every pair has a first game, and the whole ones have a second.
    if (is_old_) {
        return mine_among(total() - whole_pairs(), 0) + mine_among(whole_pairs(), 0);
    }
    std::int64_t games = 0;
    for (std::size_t pairing = 0; pairing < pairings_.size(); ++pairing) {
        games += mine_among((games_each_ + 1) / 2, first_shard(pairing)) +
                 mine_among(games_each_ / 2, first_shard(pairing));
    }
    return games;
}

bool Schedule::includes(std::int64_t number) const {
    if (number < 1 || number > total()) {
        return false;
    }
    const ScheduledGame found = game(number);
    const std::int64_t turn = is_old_ ? found.pair : first_shard(found.pairing) + found.round;
    return turn % shard_.count == shard_.index - 1;
}

} // namespace cinque
