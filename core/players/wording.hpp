// What a player declares, in words.
#pragma once

#include "core/players/player_choice.hpp"
#include "core/text/message.hpp"

#include <cinque/info.hpp>

#include <vector>

namespace cinque {

std::vector<int> sizes_of(const PlayerInfo& player);
std::vector<Rule> rules_of(const PlayerInfo& player);

// "Sizes: 5-26. All rules."
Message describe_boards(const PlayerInfo& player);

// A name or a description of the player's. Only those of the shipped players can be translated.
Message words_of(const PlayerChoice& player, const std::string& text);

// "Hard", "Master 3"
Message name_with_level(const PlayerChoice& player);

// The line about its level, or else about the player.
Message describe_player(const PlayerChoice& player);

// Its id, if the player gave it no label.
Message option_label(const PlayerChoice& player, const OptionInfo& option);

// "1 to 64"
Message describe_values(const OptionInfo& option);

} // namespace cinque
