// The shapes that are drawn on top of the board and the stones.
#pragma once

#include "app/gui/board/geometry.hpp"
#include "app/gui/board/scene.hpp"
#include "app/gui/board/theme.hpp"

#include <wx/graphics.h>

namespace cinque::gui {

struct MarkPainter {
    wxGraphicsContext& context;
    const Theme& theme;
    const Geometry& geometry;

    void draw(const Mark& mark) const;
    // `radius` is in pixels, and `width` in cells.
    void draw_shape(Shape shape, Pixel centre, double radius, Rgb colour, double width) const;
    void draw(const Outline& outline) const;
    // The thin line through a five. `share` of it is drawn, from 0 to 1.
    void draw_five(const Run& five, double share) const;
    // The stone's number and the ring of the last move, which goes around a number or a mark.
    void annotate(const SceneStone& stone, bool is_last_move, bool is_marked) const;
};

} // namespace cinque::gui
