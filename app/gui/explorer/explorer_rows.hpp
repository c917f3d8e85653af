// How the explorer's moves and games look in their lists.
#pragma once

#include "app/gui/board/theme.hpp"
#include "core/study/explorer/explorer.hpp"

#include <wx/dc.h>

namespace cinque::gui {

// The point, the number of games, and a bar of Black's wins, the draws and White's wins.
void draw_move_row(wxDC& dc, const wxRect& place, const ExploredMove& move, const Theme& theme);
wxString describe_move(const ExploredMove& move, const Theme& theme);

struct GameRow {
    wxString players;
    wxString next_move;
    wxString details; // The result, the length, the date, and where it is from.
    wxString file;
};

GameRow game_row(const Explorer& explorer, const ExploredGame& found, const Theme& theme);
void draw_game_row(wxDC& dc, const wxRect& place, const GameRow& row, bool is_on_board);

} // namespace cinque::gui
