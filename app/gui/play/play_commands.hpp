// The Game and View menus.
#pragma once

#include "app/gui/shell/shell.hpp"

namespace cinque::gui {

void add_game_commands(Shell& shell);
void add_view_commands(Shell& shell);

} // namespace cinque::gui
