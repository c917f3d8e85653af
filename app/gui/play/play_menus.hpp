// What the game's panel offers to choose: the way to play and the opponents.
#pragma once

#include "app/gui/shell/shell.hpp"
#include "app/gui/widgets/menu_button.hpp"

#include <functional>
#include <vector>

namespace cinque::gui {

wxString mode_name(Mode mode);
std::vector<MenuEntry> mode_entries(Shell& shell);

// The ladder, for the computer that plays `side`.
std::vector<MenuEntry> opponent_entries(Shell& shell, Stone side,
                                        const std::function<void()>& manage_players);
// Gives that seat to the player, with the time that the seat had. Asks first if that starts a
// new game.
void choose_opponent(const Shell& shell, Stone side, const PlayerChoice& player);

} // namespace cinque::gui
