// The part of the picture that no move changes: the surface, the grid and the coordinates.
#pragma once

#include "app/gui/board/geometry.hpp"
#include "app/gui/board/theme.hpp"

#include <wx/graphics.h>
#include <wx/image.h>

namespace cinque::gui {

wxImage empty_board_image(const Theme& theme, const Geometry& geometry);

// `height` is the font's, in pixels.
void draw_centred_text(wxGraphicsContext& context, const wxString& text, Pixel centre,
                       double height, Rgb colour, bool bold = false);

} // namespace cinque::gui
