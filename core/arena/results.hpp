// How a match stands, as plain data.
#pragma once

#include "core/arena/statistics/ratings.hpp"
#include "core/arena/statistics/sprt.hpp"
#include "core/arena/terms.hpp"
#include "core/players/ask_opening.hpp"
#include "core/players/fault.hpp"

#include <array>
#include <chrono>
#include <cstdint>
#include <numeric>
#include <optional>
#include <string>
#include <vector>

namespace cinque {

struct GameTally {
    std::int64_t wins = 0;
    std::int64_t draws = 0;
    std::int64_t losses = 0;

    [[nodiscard]] std::int64_t games() const { return wins + draws + losses; }
    [[nodiscard]] GameTally reversed() const { return {losses, draws, wins}; }
    // The share of the points. Nothing without a game.
    [[nodiscard]] std::optional<double> score() const {
        if (games() == 0) {
            return std::nullopt;
        }
        return static_cast<double>(2 * wins + draws) / static_cast<double>(2 * games());
    }

    friend GameTally operator+(const GameTally& a, const GameTally& b) {
        return {a.wins + b.wins, a.draws + b.draws, a.losses + b.losses};
    }
    friend bool operator==(const GameTally&, const GameTally&) = default;
};

// The time and the memory that a player has used.
struct Usage {
    std::int64_t timed_moves = 0;
    std::int64_t late_moves = 0;
    std::chrono::microseconds total_time{};
    std::chrono::microseconds longest_move{};
    std::optional<std::int64_t> peak_memory{};

    // Needs a timed move.
    [[nodiscard]] std::chrono::microseconds mean_move() const { return total_time / timed_moves; }
};

struct Standing {
    std::string name;
    GameTally as_black{};
    GameTally as_white{};
    std::array<std::int64_t, all_fault_kinds.size()> forfeits_by_kind{}; // Among the losses.
    std::optional<Rating> rating{}; // With three or more players, once this one has played a pair.
    Usage usage{};
    std::optional<int> rank{}; // From 1, once it has played. Equal players share one.
    // These three stay empty unless the opening rule is Swap2.
    GameTally as_opener{};
    GameTally as_responder{};
    std::array<std::int64_t, all_deciders.size()> decisions_by_decider{};

    [[nodiscard]] std::int64_t decisions(Decider decider) const {
        return decisions_by_decider[static_cast<std::size_t>(decider)];
    }
    [[nodiscard]] GameTally total() const { return as_black + as_white; }
    [[nodiscard]] std::int64_t forfeits() const {
        return std::accumulate(forfeits_by_kind.begin(), forfeits_by_kind.end(), std::int64_t{0});
    }
};

// As the first player sees it.
struct PairingResult : Encounter {
    GameTally tally{};
};

struct Swap2Results {
    GameTally for_opener;
    std::int64_t different_openings = 0; // Of three stones. Turned or mirrored, one is the same.
    std::array<std::int64_t, 3> answers_by_choice{}; // The responder's.

    [[nodiscard]] std::int64_t answers(Swap2Choice choice) const {
        return answers_by_choice[static_cast<std::size_t>(choice)];
    }
};

struct MatchResults {
    MatchTerms terms;
    std::int64_t scheduled = 0;      // In this shard.
    GameTally for_black;             // All games, as Black sees them.
    std::int64_t repeated = 0;       // Games with the players and the moves of another one.
    std::vector<Standing> standings; // In the entrants' order.
    std::vector<PairingResult> pairings;
    std::optional<SprtState> sprt; // A shard has none: only all shards together can decide it.
    bool openings_differ = false;
    Swap2Results swap2{};

    [[nodiscard]] std::int64_t games() const { return for_black.games(); }
    [[nodiscard]] bool is_decided() const {
        return sprt && sprt->verdict != SprtVerdict::undecided;
    }
    [[nodiscard]] bool is_complete() const { return is_decided() || games() == scheduled; }
};

} // namespace cinque
