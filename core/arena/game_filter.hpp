// Which of a match's games a list shows.
#pragma once

#include "core/arena/schedule.hpp"
#include "core/game/game.hpp"
#include "core/players/fault.hpp"

#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

namespace cinque {

// Small, so that a list can hold millions.
struct GameSummary {
    std::int64_t number = 0;
    std::uint16_t moves = 0;
    Result result = Result::unfinished;
    std::optional<FaultKind> forfeit;
    bool is_swapped = false; // The opener of a Swap2 game sits as White.

    [[nodiscard]] ScheduledGame seats(const Schedule& schedule) const {
        return schedule.game(number).swapped_if(is_swapped);
    }
};

// Wins and losses are the player's against the opponent. With neither, both mean "not drawn".
enum class GameKind : std::uint8_t { all, wins, losses, draws, forfeits };

// In the order of GameKind.
std::vector<Message> game_kind_names();

struct GameFilter {
    std::optional<std::size_t> player;
    std::optional<std::size_t> opponent;
    GameKind kind = GameKind::all;

    [[nodiscard]] bool accepts(const GameSummary& game, const Schedule& schedule) const;
};

} // namespace cinque
