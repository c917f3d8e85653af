// The set-up line: what it says, and what it offers to choose.
#pragma once

#include "app/gui/shell/shell.hpp"
#include "app/gui/widgets/menu_button.hpp"

#include <vector>

namespace cinque::gui {

// The parts of the line that sums up the game on the board, the most important first.
std::vector<wxString> set_up_summary(const Shell& shell);
std::vector<MenuEntry> set_up_entries(Shell& shell);

// "2 s a move". 0 is no limit.
wxString move_time_text(int move_time_ms);

void toggle_fair_opening(const Shell& shell);

} // namespace cinque::gui
