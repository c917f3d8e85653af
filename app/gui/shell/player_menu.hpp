// The items of a list from which the user picks a player.
#pragma once

#include "core/players/catalogue.hpp"

#include <wx/string.h>

#include <cstddef>
#include <string>
#include <vector>

namespace cinque::gui {

struct PlayerMenu {
    std::vector<std::string> specs;
    std::vector<wxString> names;
    std::size_t selection = 0;
};

// The catalogue's players, and `chosen` after them if it is not one.
PlayerMenu player_menu(const Catalogue& catalogue, const PlayerChoice& chosen);

} // namespace cinque::gui
