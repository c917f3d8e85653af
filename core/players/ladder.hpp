// The opponents that a person can work through: every player, or each of its levels if it has any.
#pragma once

#include "core/players/player_choice.hpp"

#include <optional>
#include <span>
#include <vector>

namespace cinque {

// The level that the player's options amount to. Null if it has none, or they match none.
const LevelInfo* level_of(const PlayerChoice& player);

// In the order given, with each player's weakest level first. A level's spec sets its options.
std::vector<PlayerChoice> ladder_of(std::span<const PlayerChoice> players);

// Whether two choices are the same player at the same level.
bool is_same_level(const PlayerChoice& a, const PlayerChoice& b);

// The next stronger opponent in a ladder. The shipped players lead on to each other, but any other
// player only to its own next level.
std::optional<PlayerChoice> next_level(std::span<const PlayerChoice> ladder,
                                       const PlayerChoice& player);

} // namespace cinque
