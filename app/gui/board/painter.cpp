#include "app/gui/board/painter.hpp"

#include "app/gui/board/empty_board.hpp"
#include "app/gui/board/marks.hpp"
#include "app/gui/board/markup_painter.hpp"
#include "app/gui/board/textures.hpp"

#include <algorithm>
#include <iterator>

namespace cinque::gui {

void Painter::paint(wxGraphicsContext& context, const Scene& scene, int side,
                    const wxRect& damage) {
    if (geometry_ != geometry(scene, side)) {
        geometry_ = geometry(scene, side);
        surface_ = context.CreateBitmapFromImage(lettered_surface(*theme_, *geometry_));
        sprites_.clear();
    }
    // Lines are placed to the fraction of a pixel here, so wxWidgets must not nudge them.
    context.DisableOffset();
    context.SetInterpolationQuality(wxINTERPOLATION_NONE);
    context.DrawBitmap(surface_, 0, 0, side, side);
    draw_lines(context, *theme_, *geometry_);

    const MarkPainter marks{context, *theme_, *geometry_};
    const MarkupPainter overlay(marks, scene);
    for (const Markup& markup : scene.markup) {
        if (const auto place = overlay.grid_to_clear(markup); place && place->Intersects(damage)) {
            context.PushState();
            context.Clip(place->x, place->y, place->width, place->height);
            context.DrawBitmap(surface_, 0, 0, side, side);
            context.PopState();
        }
    }
    if (scene.five && theme_->on_paper) {
        draw_glow(context, *scene.five, scene.five_lit);
    }
    for (const SceneStone& stone : scene.stones) {
        if (extent(*geometry_, stone.point).Intersects(damage)) {
            draw_sprite(context, stone);
            marks.annotate(stone, !scene.five && stone.point == scene.last_move,
                           overlay.is_marked(stone.point));
        }
    }
    if (scene.five && scene.five_lit > 0) {
        if (!theme_->on_paper) {
            draw_glow(context, *scene.five, scene.five_lit);
        }
        // The line would strike the moves' numbers out.
        if (std::ranges::count(scene.stones, 0, &SceneStone::number) == std::ssize(scene.stones)) {
            marks.draw_five(*scene.five, scene.five_lit);
        }
    }
    for (const Outline& outline : scene.outlines) {
        marks.draw(outline);
    }
    overlay.draw();
}

wxImage Painter::image(const Scene& scene, int side) {
    wxImage picture(side, side);
    draw_on(picture, [&](wxGraphicsContext& context) {
        paint(context, scene, side, {0, 0, side, side});
    });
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

void Painter::draw_glow(wxGraphicsContext& context, const Run& five, double lit) {
    for (int step = 0; step < five.length; ++step) {
        if (const double opacity = std::min(lit * five.length - step, 1.0); opacity > 0) {
            draw_sprite(context, {five.first + five.direction * step, Stone::none, 0, opacity});
        }
    }
}

void Painter::draw_sprite(wxGraphicsContext& context, const SceneStone& stone) {
    const wxRect place = extent(*geometry_, stone.point);
    const long tenths = std::lround(stone.opacity * 10);
    wxGraphicsBitmap& bitmap = sprites_[{stone.stone, tenths}];
    if (bitmap.IsNull()) {
        const double opacity = static_cast<double>(tenths) / 10;
        const int cell = geometry_->cell();
        bitmap = context.CreateBitmapFromImage(
            stone.stone == Stone::none
                ? glow_image(*theme_, cell, place.width, opacity)
                : stone_image(*theme_, stone.stone, cell, place.width, opacity));
    }
    context.DrawBitmap(bitmap, place.x, place.y, place.width, place.height);
}

} // namespace cinque::gui
