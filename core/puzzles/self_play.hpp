// The games that puzzles are taken from.
#pragma once

#include "core/game/game.hpp"
#include "core/players/player.hpp"

#include <cstdint>

namespace cinque {

// Three random stones near the centre.
Game random_opening(int size, Rule rule, std::uint64_t seed);

// Plays the game to its end. Throws an Error if a player fails.
Game play_out(Game game, Player& black, Player& white, std::uint64_t seed);

} // namespace cinque
