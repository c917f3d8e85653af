// Who plays whom in which game. Everything follows from a game's number, so nothing is stored, and
// neither jobs nor shards nor interruptions change a game.
#pragma once

#include "core/arena/terms.hpp"

#include <cstddef>
#include <cstdint>
#include <vector>

namespace cinque {

// Indexes of two entrants. The first has Black in the first game of each pair.
struct Opponents {
    std::size_t first = 0;
    std::size_t second = 0;
};

std::vector<Opponents> pairings_of(const MatchPlan& plan, std::size_t players);

struct ScheduledGame {
    std::int64_t number = 0; // From 1.
    std::int64_t round = 0;  // From 0. In a round, every pairing plays the same opening twice.
    std::int64_t pair = 0;   // From 0, through the whole match.
    std::size_t pairing = 0;
    std::size_t black = 0;
    std::size_t white = 0;
    std::uint64_t seed = 0;
};

// With an odd number of games for each pairing, the last round has no return games.
class Schedule {
public:
    explicit Schedule(const MatchTerms& terms);

    [[nodiscard]] const std::vector<Opponents>& pairings() const { return pairings_; }

    // In all shards together.
    [[nodiscard]] std::int64_t total() const;
    [[nodiscard]] ScheduledGame game(std::int64_t number) const;

    // These two are about the terms' own shard. Shards take turns, pair by pair.
    [[nodiscard]] std::int64_t share() const;
    [[nodiscard]] bool includes(std::int64_t number) const;

private:
    [[nodiscard]] std::int64_t whole_pairs() const;

    std::vector<Opponents> pairings_;
    std::int64_t games_each_;
    std::uint64_t seed_;
    Shard shard_;
};

} // namespace cinque
