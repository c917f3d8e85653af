// Draws what is on top of the stones, so that nothing there hides a label: where a point also has a
// move's number or a badge, its label or mark moves to a small tag at the point's corner.
#pragma once

#include "app/gui/board/marks.hpp"

#include <optional>

namespace cinque::gui {

class MarkupPainter {
public:
    MarkupPainter(const MarkPainter& painter, const Scene& scene);

    // The part of the grid that would run through the label, if any. It is in pixels.
    [[nodiscard]] std::optional<wxRect> grid_to_clear(const Markup& markup) const;
    // Whether the middle of the point is taken by its label or mark.
    [[nodiscard]] bool is_marked(Point point) const;
    // The scene's marks, its markup and its verdict.
    void draw() const;

private:
    struct Contents {
        Stone stone = Stone::none;
        bool has_figure = false; // A move's number, or a badge.
        bool has_shape = false;
        bool has_label = false;
    };

    [[nodiscard]] bool needs_tag(const Markup& markup) const;
    void draw_in_middle(const Markup& markup) const;
    // `corner` is 1 or -1 each way. Returns the tag's middle.
    Pixel draw_tag(Point point, Pixel corner, Rgb fill, Rgb edge) const;
    void draw_as_tag(const Markup& markup, Rgb colour) const;
    void draw_verdict() const;

    const MarkPainter& painter_;
    const Scene& scene_;
    PointMap<Contents> contents_;
};

} // namespace cinque::gui
