// The flags and the PLAYER arguments of every command that runs players.
#pragma once

#include "app/flags/flags.hpp"
#include "core/players/make_player.hpp"

#include <string>

namespace cinque {

// --in-process, --contained, --start-limit, --time-margin and --gap.
void add_player_flags(Flags& flags, PlayerSettings& settings);

// As resolve_player(), with a warning on standard error for each saved option that is ignored.
PlayerChoice resolve_and_warn(const std::string& spec);

} // namespace cinque
