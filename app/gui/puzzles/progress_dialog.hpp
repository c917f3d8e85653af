// Shows the user's puzzle rating over time, and how far they are in each theme.
#pragma once

#include "core/puzzles/puzzle_book.hpp"

#include <wx/window.h>

namespace cinque::gui {

// Returns when the user closes it.
void show_puzzle_progress(wxWindow* parent, const PuzzleBook& book, Day today);

} // namespace cinque::gui
