// One game between two players, with its clocks.
#pragma once

#include "core/arena/match_control.hpp"
#include "core/game/game.hpp"
#include "core/players/player.hpp"
#include "core/players/thought.hpp"

#include <array>
#include <cstdint>
#include <functional>
#include <optional>
#include <vector>

namespace cinque {

struct GameSide {
    Player& player;
    Limits limits; // `time_left` is its time for the game.
};

struct GameSides {
    GameSide black;
    GameSide white;
    std::uint64_t seed = 0;
};

// Either may be empty.
struct GameObserver {
    std::function<void(const Thought&)> moved; // After the move is on the board.
    // On the best line of the side to move. Any of that player's threads may call it.
    std::function<void(const Report&)> reported;
};

struct Forfeit {
    Fault fault;
    Request request; // The one that the player failed on.
};

// What the board does not show of a game. PlayedGame describes the last two.
struct PlayDetails {
    std::optional<Forfeit> forfeit;
    std::vector<Thought> thoughts;
    std::array<std::optional<std::int64_t>, 2> peak_memory;
};

// Plays until the game is over, the side to move forfeits, or `control` is stopped.
PlayDetails play_game(Game& game, const GameSides& sides, MatchControl& control,
                      const GameObserver& observer = {});

} // namespace cinque
