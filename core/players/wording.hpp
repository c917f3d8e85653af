// What a player declares, in words.
#pragma once

#include "core/players/player_choice.hpp"
#include "core/text/message.hpp"

#include <cinque/info.hpp>

#include <vector>

namespace cinque {

std::vector<int> sizes_of(const PlayerInfo& player);

// "Sizes: 5-26. Both rules."
Message describe_boards(const PlayerInfo& player);

// A name or a description of the player's. Only those of the shipped players can be translated.
Message words_of(const PlayerChoice& player, const std::string& text);

// "1 to 64"
Message describe_values(const OptionInfo& option);

} // namespace cinque
