// One game between two players, with its clocks.
#pragma once

#include "core/arena/match_control.hpp"
#include "core/game/game.hpp"
#include "core/players/player.hpp"

#include <cstdint>
#include <functional>
#include <optional>

namespace cinque {

struct GameSeats {
    Player& black;
    Player& white;
    Limits limits; // `time_left` is each side's time for the game.
    std::uint64_t seed = 0;
};

struct Forfeit {
    Fault fault;
    Request request; // The one that the player failed on.
};

// Plays until the game is over, the side to move forfeits, or `control` is stopped.
std::optional<Forfeit> play_game(Game& game, const GameSeats& seats, MatchControl& control,
                                 const std::function<void()>& moved = {});

} // namespace cinque
