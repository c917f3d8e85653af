// The windows of the Help menu.
#pragma once

#include "app/gui/board/theme.hpp"

#include <wx/window.h>

namespace cinque::gui {

// It stays open beside the game, and destroys itself when closed.
wxWindow* open_how_to_play(wxWindow* parent, const Theme& theme);

void show_about(wxWindow* parent);

} // namespace cinque::gui
