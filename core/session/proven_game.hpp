// The game that Perfect is proven to win, as a set-up. It lies over the user's own, which is back
// with any other opponent.
#pragma once

#include "core/session/settings.hpp"

namespace cinque {

// Whether new games are that one, whatever the user's grid, rule, starter and opening.
bool asks_for_proven_game(const GameSetup& setup);

// What new games are played with.
GameSetup setup_in_force(GameSetup setup);

} // namespace cinque
