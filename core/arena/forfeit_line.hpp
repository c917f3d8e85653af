// The command that repeats a forfeit, for the author who wants to debug it.
#pragma once

#include "core/arena/play_game.hpp"
#include "core/players/make_player.hpp"

#include <cstddef>
#include <string>

namespace cinque {

// move_line(), with --replay unless the request alone repeats the fault. To find that out, it may
// put the request to a new player.
std::string forfeit_line(const PlayerChoice& loser, const Forfeit& forfeit,
                         std::size_t opening_length, const PlayerSettings& settings,
                         const StopSignal* stop = nullptr);

} // namespace cinque
