// What the game's panel offers to choose: the way to play, the opponents, and the set-up.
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
// Gives that seat to the player, with the time that the seat had.
void choose_opponent(Session& session, Stone side, const PlayerChoice& player);

// The parts of the line that sums up the game on the board, the most important first.
std::vector<wxString> set_up_summary(const Shell& shell);
std::vector<MenuEntry> set_up_entries(Shell& shell);

// "2 s a move". 0 is no limit.
wxString move_time_text(int move_time_ms);

} // namespace cinque::gui
