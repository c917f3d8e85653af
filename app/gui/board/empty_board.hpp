// The part of the picture that no move changes: the grid and the coordinates.
#pragma once

#include "app/gui/board/geometry.hpp"
#include "app/gui/board/theme.hpp"

#include <wx/graphics.h>
#include <wx/image.h>

#include <functional>

namespace cinque::gui {

// The surface with its coordinates, which are too slow to write at each painting.
wxImage lettered_surface(const Theme& theme, const Geometry& geometry);

// The frame and the grid.
void draw_lines(wxGraphicsContext& context, const Theme& theme, const Geometry& geometry);

// Around the points from `low` to `high`.
void draw_coordinates(wxGraphicsContext& context, const Geometry& geometry, Rgb colour, Point low,
                      Point high);

// In these two, `height` is the font's, in pixels.
void use_font(wxGraphicsContext& context, double height, Rgb colour, bool bold = false);
void draw_centred_text(wxGraphicsContext& context, const wxString& text, Pixel centre,
                       double height, Rgb colour, bool bold = false);

// The image stays opaque.
void draw_on(wxImage& image, const std::function<void(wxGraphicsContext&)>& draw);

} // namespace cinque::gui
