// Names that tell a match's players apart.
#pragma once

#include "core/players/player_choice.hpp"

#include <span>
#include <string>
#include <vector>

namespace cinque {

// Players of one name get what differs between them: "AB (1.1)", "AB (depth=4)", "AB (alice)".
// Those that differ in nothing get numbers. `time_odds` has a factor for each player, or none.
std::vector<std::string> distinct_names(std::span<const PlayerChoice> players,
                                        std::span<const double> time_odds = {});

// "Hard", or if that is taken, "Hard 2" and so on.
std::string unused_name(const std::string& wanted, std::span<const std::string> taken);

} // namespace cinque
