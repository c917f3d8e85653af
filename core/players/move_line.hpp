// The command that asks a player one request again, for whoever wants to debug its answer.
#pragma once

#include "core/players/make_player.hpp"

#include <string>
#include <vector>

namespace cinque {

// "cinque-cli move hard h8i9 --size 15 …", quoted for this system's shell.
std::string move_line(const PlayerChoice& choice, const Request& request,
                      const PlayerSettings& settings = {});

// The arguments that give these settings, for those that differ from the defaults.
std::vector<std::string> player_flags(const PlayerSettings& settings);

} // namespace cinque
