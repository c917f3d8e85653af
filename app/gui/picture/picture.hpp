// The board as a picture, the same whatever the window's size.
#pragma once

#include "app/gui/board/painter.hpp"

#include <wx/image.h>
#include <wx/mstream.h>

#include <optional>
#include <string>

namespace cinque::gui {

inline constexpr int picture_side = 1200;

// The points from one corner to the other, both included.
struct BoardArea {
    Point low;
    Point high;

    friend bool operator==(const BoardArea&, const BoardArea&) = default;
};

struct PictureFormat {
    int side = picture_side; // Of the whole board. Cropping keeps the size of the stones.
    std::optional<BoardArea> crop{};
    wxString caption{}; // Makes the picture taller.
};

wxImage picture_of(Painter& painter, const Scene& scene, const PictureFormat& format);

std::string to_png(const wxImage& image);
std::string bytes_in(const wxMemoryOutputStream& stream);

} // namespace cinque::gui
