// One game between two players, with its clocks.
#pragma once

#include "core/arena/match_control.hpp"
#include "core/arena/opening_turn.hpp"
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

// Under Swap2, `black` opens, on the empty board.
struct GameSides {
    GameSide black;
    GameSide white;
    std::uint64_t seed = 0;
    OpeningRule opening_rule = OpeningRule::free;
};

// Each may be empty.
struct GameObserver {
    // After the move is on the board. The opener is GameSides::black, under any opening rule.
    std::function<void(Role by, const Thought&)> moved;
    // On the best line of the side to move. Any of that player's threads may call it.
    std::function<void(const Report&)> reported;
    // After the turn's stones are on the board. The move of whoever takes White is not one of them.
    std::function<void(const OpeningTurn&)> decided{};
};

struct Forfeit {
    Fault fault;
    Request request; // The one that the player failed on.
    bool is_swap2_decision = false;
};

// What the board does not show of a game. PlayedGame describes the last three.
struct PlayDetails {
    std::optional<Forfeit> forfeit;
    std::vector<Thought> thoughts;
    std::array<std::optional<std::int64_t>, 2> peak_memory;
    std::vector<OpeningTurn> swap2;
};

// Plays until the game is over, the side to move forfeits, or `control` is stopped.
PlayDetails play_game(Game& game, const GameSides& sides, MatchControl& control,
                      const GameObserver& observer = {});

} // namespace cinque
