#include "app/gui/board/painter.hpp"

#include "app/gui/board/empty_board.hpp"
#include "app/gui/board/marks.hpp"
#include "app/gui/board/textures.hpp"

#include <memory>

namespace cinque::gui {

void Painter::paint(wxGraphicsContext& context, const Scene& scene, int side,
                    const wxRect& damage) {
    if (geometry_ != geometry(scene, side)) {
        geometry_ = geometry(scene, side);
        surface_ = context.CreateBitmapFromImage(surface_image(*theme_, side));
        sprites_.clear();
    }
    // Lines are placed to the fraction of a pixel here, so wxWidgets must not nudge them.
    context.DisableOffset();
    context.SetInterpolationQuality(wxINTERPOLATION_NONE);
    context.DrawBitmap(surface_, 0, 0, side, side);
    draw_lines(context, *theme_, *geometry_, damage);

    const MarkPainter marks{context, *theme_, *geometry_};
    if (scene.five) {
        marks.draw_five(*scene.five);
    }
    for (const SceneStone& stone : scene.stones) {
        const wxRect place = extent(*geometry_, stone.point);
        if (place.Intersects(damage)) {
            context.DrawBitmap(sprite(context, stone, place.width), place.x, place.y, place.width,
                               place.height);
            marks.annotate(stone, stone.point == scene.last_move);
        }
    }
    for (const Outline& outline : scene.outlines) {
        marks.draw(outline);
    }
    for (const Mark& mark : scene.marks) {
        marks.draw(mark);
    }
}

wxImage Painter::image(const Scene& scene, int side) {
    wxImage picture(side, side);
    {
        const std::unique_ptr<wxGraphicsContext> context(wxGraphicsContext::Create(picture));
        paint(*context, scene, side, {0, 0, side, side});
    }
    if (picture.HasAlpha()) {
        picture.ClearAlpha();
    }
    return picture;
}

wxRect Painter::extent(const Geometry& geometry, Point point) {
    // A centre is on a pixel's middle or its corner, and the square is symmetrical about it.
    const Pixel centre = geometry.centre(point);
    const double reach = std::ceil(sprite_reach * geometry.cell());
    const double left = std::floor(centre.x) - reach;
    const auto side = static_cast<int>(2 * (centre.x - left));
    return {static_cast<int>(left), static_cast<int>(std::floor(centre.y) - reach), side, side};
}

const wxGraphicsBitmap& Painter::sprite(wxGraphicsContext& context, const SceneStone& stone,
                                        int side) {
    const long tenths = std::lround(stone.opacity * 10);
    wxGraphicsBitmap& bitmap = sprites_[{stone.stone, tenths}];
    if (bitmap.IsNull()) {
        bitmap = context.CreateBitmapFromImage(stone_image(*theme_, stone.stone, geometry_->cell(),
                                                           side, static_cast<double>(tenths) / 10));
    }
    return bitmap;
}

} // namespace cinque::gui
