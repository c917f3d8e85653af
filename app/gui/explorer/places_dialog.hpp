// The dialog in which the user tells the explorer where to look, and learns what it could not read.
#pragma once

#include "core/study/explorer/explorer.hpp"

#include <wx/window.h>

namespace cinque::gui {

// Each change holds at once.
void choose_search_places(wxWindow* parent, Explorer& explorer);

} // namespace cinque::gui
