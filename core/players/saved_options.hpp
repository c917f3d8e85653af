// Gives a player the options that the user saved for it, which may no longer fit it.
#pragma once

#include "core/players/player_choice.hpp"
#include "core/text/message.hpp"

#include <vector>

namespace cinque {

// Returns why each one that it ignores does not fit.
std::vector<Message> apply_saved_options(PlayerChoice& player, const OptionValues& saved);

// The same reasons, for a player that has been resolved. None for one chosen by its path.
std::vector<Message> ignored_saved_options(PlayerChoice player);

} // namespace cinque
