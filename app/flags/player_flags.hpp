// The flags of every command that runs players.
#pragma once

#include "app/flags/flags.hpp"
#include "core/players/make_player.hpp"

namespace cinque {

// --in-process, --contained, --start-limit, --time-margin and --gap.
void add_player_flags(Flags& flags, PlayerSettings& settings);

} // namespace cinque
