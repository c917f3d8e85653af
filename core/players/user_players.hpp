// The user's changes to the catalogue. The next Catalogue::scan() shows them. Each function throws
// an Error, and then has changed nothing.
#pragma once

#include "core/players/catalogue.hpp"

#include <string_view>

namespace cinque {

// Takes a plugin's path, or an engine's path or command with any INFO keys after commas. It is
// tried first, which can take a while. The file stays where it is.
AddedPlayer add_player(std::string_view spec, const Inspector& inspector = {});

// Forgets it and its options. The file stays where it is.
void remove_player(const AddedPlayer& added);

// Replaces the saved options of one of a catalogue's players. "name" may be among them.
void save_options(const PlayerChoice& player, const OptionValues& values);

} // namespace cinque
