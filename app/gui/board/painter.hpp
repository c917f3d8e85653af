// The one painter of boards: for the screen, for pictures and for the diagrams in Help.
#pragma once

#include "app/gui/board/geometry.hpp"
#include "app/gui/board/scene.hpp"
#include "app/gui/board/theme.hpp"

#include <wx/graphics.h>
#include <wx/image.h>

#include <map>
#include <optional>
#include <utility>

namespace cinque::gui {

class Painter {
public:
    explicit Painter(const Theme& theme) : theme_(&theme) {}

    [[nodiscard]] const Theme& theme() const { return *theme_; }
    [[nodiscard]] Geometry geometry(const Scene& scene, int side) const {
        return {side, scene.size, scene.coordinates, theme_->on_paper};
    }

    // Draws a square of `side` device pixels at the context's origin. What is wholly outside
    // `damage` may be left out.
    void paint(wxGraphicsContext& context, const Scene& scene, int side, const wxRect& damage);

    [[nodiscard]] wxImage image(const Scene& scene, int side);

    // All the pixels that a stone or mark at `point` can touch.
    static wxRect extent(const Geometry& geometry, Point point);

private:
    void draw_glow(wxGraphicsContext& context, const Run& five, double lit);
    // Of Stone::none, the glow.
    void draw_sprite(wxGraphicsContext& context, const SceneStone& stone);

    const Theme* theme_;
    // The bitmaps below are slow to make, and are kept while the geometry stays the same.
    std::optional<Geometry> geometry_;
    wxGraphicsBitmap surface_;
    std::map<std::pair<Stone, long>, wxGraphicsBitmap> sprites_; // By colour and tenths of opacity.
};

} // namespace cinque::gui
