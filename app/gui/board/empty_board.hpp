// The part of the picture that no move changes: the grid and the coordinates.
#pragma once

#include "app/gui/board/geometry.hpp"
#include "app/gui/board/theme.hpp"

#include <wx/graphics.h>
#include <wx/image.h>

namespace cinque::gui {

// The grid and the coordinates. What lies outside `damage` may be left out.
void draw_lines(wxGraphicsContext& context, const Theme& theme, const Geometry& geometry,
                const wxRect& damage);

// Around the points from `low` to `high`.
void draw_coordinates(wxGraphicsContext& context, const Geometry& geometry, Rgb colour, Point low,
                      Point high);

// In these two, `height` is the font's, in pixels.
void use_font(wxGraphicsContext& context, double height, Rgb colour, bool bold = false);
void draw_centred_text(wxGraphicsContext& context, const wxString& text, Pixel centre,
                       double height, Rgb colour, bool bold = false);

} // namespace cinque::gui
