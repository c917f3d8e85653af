// The board's surface and the stones, computed pixel by pixel so that they look the same on every
// system.
#pragma once

#include "app/gui/board/theme.hpp"

#include <wx/colour.h>
#include <wx/image.h>

namespace cinque::gui {

// How far a sprite reaches from its stone's centre, in cells. The shadow needs the room.
inline constexpr double sprite_reach = 0.64;

wxColour to_colour(Rgb rgb);

wxImage surface_image(const Theme& theme, int side);

// A square of `side` pixels with the stone in its very middle.
wxImage stone_image(const Theme& theme, Stone stone, int cell, int side, double opacity = 1);

// The light on one stone of a five, in a square like the stone's own.
wxImage glow_image(const Theme& theme, int cell, int side, double opacity);

} // namespace cinque::gui
