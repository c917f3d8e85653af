// How a match stands, as plain data.
#pragma once

#include "core/arena/statistics/ratings.hpp"
#include "core/arena/statistics/sprt.hpp"
#include "core/arena/terms.hpp"
#include "core/players/fault.hpp"

#include <array>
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

struct Standing {
    std::string name;
    GameTally as_black{};
    GameTally as_white{};
    std::array<std::int64_t, all_fault_kinds.size()> forfeits_by_kind{}; // Among the losses.
    std::optional<Rating> rating{}; // With three or more players, once this one has played a pair.

    [[nodiscard]] GameTally total() const { return as_black + as_white; }
    [[nodiscard]] std::int64_t forfeits() const {
        return std::accumulate(forfeits_by_kind.begin(), forfeits_by_kind.end(), std::int64_t{0});
    }
};

// As the first player sees it.
struct PairingResult : Encounter {
    GameTally tally{};
};

struct MatchResults {
    MatchTerms terms;
    std::int64_t scheduled = 0;      // In this shard.
    GameTally for_black;             // All games, as Black sees them.
    std::int64_t repeated = 0;       // Games with the players and the moves of another one.
    std::vector<Standing> standings; // In the entrants' order.
    std::vector<PairingResult> pairings;
    std::optional<SprtState> sprt;

    [[nodiscard]] std::int64_t games() const { return for_black.games(); }
    [[nodiscard]] bool is_decided() const {
        return sprt && sprt->verdict != SprtVerdict::undecided;
    }
    [[nodiscard]] bool is_complete() const { return is_decided() || games() == scheduled; }
};

} // namespace cinque
