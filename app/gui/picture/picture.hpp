// The board as a picture, the same whatever the window's size.
#pragma once

#include "app/gui/board/scene.hpp"
#include "app/gui/board/theme.hpp"

#include <wx/image.h>

#include <string>

namespace cinque::gui {

inline constexpr int picture_side = 1200;

// A caption, if there is one, makes the picture taller.
wxImage picture_of(const Scene& scene, const Theme& theme, const wxString& caption);

std::string to_png(const wxImage& image);

} // namespace cinque::gui
