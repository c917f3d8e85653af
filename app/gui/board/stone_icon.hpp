// A side's stone as an icon, for cards and lists.
#pragma once

#include "app/gui/board/theme.hpp"

#include <wx/bmpbndl.h>

namespace cinque::gui {

// `side` is in device-independent pixels. It shows on a light and on a dark background.
// Stone::none gives both stones.
wxBitmapBundle stone_icon(const Theme& theme, Stone stone, int side);

} // namespace cinque::gui
