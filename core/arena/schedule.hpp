// Who plays whom in which game. A game's opening, seed and shard follow from its players and its
// round alone, so neither jobs nor interruptions nor the growth of the match change a game.
#pragma once

#include "core/arena/terms.hpp"

#include <cstddef>
#include <cstdint>
#include <vector>

namespace cinque {

// Indexes of two entrants, the lower one first. It has Black, or opens, in each pair's first game.
struct Pairing {
    std::size_t first = 0;
    std::size_t second = 0;
};

std::vector<Pairing> pairings_of(const MatchPlan& plan, std::size_t players);

struct ScheduledGame {
    std::int64_t number = 0; // From 1, in the order of play. It changes when players are added.
    std::int64_t round = 0;  // From 0. In a round, each pairing plays one opening twice.
    std::int64_t pair = 0;   // From 0, through the whole match.
    std::size_t pairing = 0;
    std::size_t black = 0; // Under Swap2 the opener, and PlayedGame::seats() has the colours.
    std::size_t white = 0;
    std::uint64_t seed = 0;

    [[nodiscard]] std::size_t entrant_with(Stone stone) const {
        return stone == Stone::black ? black : white;
    }
    [[nodiscard]] std::size_t entrant_as(Role role) const {
        return role == Role::opener ? black : white;
    }
    [[nodiscard]] ScheduledGame swapped_if(bool is_swapped) const {
        return {
            number, round, pair, pairing, is_swapped ? white : black, is_swapped ? black : white,
            seed};
    }
};

// With an odd number of games for each pairing, the last round has no return games.
class Schedule {
public:
    explicit Schedule(const MatchTerms& terms);

    [[nodiscard]] const std::vector<Pairing>& pairings() const { return pairings_; }

    // In all shards together.
    [[nodiscard]] std::int64_t total() const;
    [[nodiscard]] ScheduledGame game(std::int64_t number) const;
    // 0 if there is no such game.
    [[nodiscard]] std::int64_t number_of(std::size_t black, std::size_t white,
                                         std::int64_t round) const;
    // An index into the book. Each pairing reads the book from a place of its own.
    [[nodiscard]] std::size_t opening_of(const ScheduledGame& game, std::size_t book_size) const;

    // These two are about the terms' own shard. A pairing's rounds go to the shards in turn.
    [[nodiscard]] std::int64_t share() const;
    [[nodiscard]] bool includes(std::int64_t number) const;

private:
    [[nodiscard]] std::int64_t whole_pairs() const;
    // From 0, and unlike the pairing's index, the same after players are added.
    [[nodiscard]] std::int64_t lasting_key(std::size_t pairing) const;
    [[nodiscard]] std::int64_t first_shard(std::size_t pairing) const;

    std::vector<Pairing> pairings_;
    std::size_t players_;
    bool is_gauntlet_;
    bool is_old_; // See MatchTerms::has_old_schedule().
    std::int64_t games_each_;
    std::uint64_t seed_;
    Shard shard_;
};

} // namespace cinque
