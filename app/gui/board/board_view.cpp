#include "app/gui/board/board_view.hpp"

#include "app/gui/board/textures.hpp"
#include "app/gui/widgets/controls.hpp"
#include "app/gui/widgets/words.hpp"

#include <wx/dcbuffer.h>
#include <wx/dcgraph.h>

#include <utility>

namespace cinque::gui {
namespace {

constexpr double first_opacity = 0.4;
constexpr double opacity_step = 0.1;
constexpr double light_step = 0.04;
constexpr int frame_ms = 16;

// The smallest rectangle of whole units that holds `rect` times `factor`.
wxRect scaled(const wxRect& rect, double factor) {
    const auto down = [factor](int value) { return static_cast<int>(std::floor(value * factor)); };
    const auto up = [factor](int value) { return static_cast<int>(std::ceil(value * factor)); };
    return {wxPoint(down(rect.x), down(rect.y)),
            wxPoint(up(rect.x + rect.width) - 1, up(rect.y + rect.height) - 1)};
}

} // namespace

BoardView::BoardView(wxWindow* parent, const Theme& theme, bool focusable)
    : painter_(theme), focusable_(focusable), animation_(this) {
    SetBackgroundStyle(wxBG_STYLE_PAINT);
    Create(parent, wxID_ANY, wxDefaultPosition, wxDefaultSize, wxFULL_REPAINT_ON_RESIZE);
    set_accessible_name(*this, tr("Board"));
    SetMinSize(FromDIP(wxSize(200, 200)));
    Bind(wxEVT_PAINT, [this](wxPaintEvent&) { paint(); });
    Bind(wxEVT_TIMER, [this](wxTimerEvent&) { advance_animation(); });
}

void BoardView::set_theme(const Theme& theme) {
    if (&theme != &painter_.theme()) {
        painter_ = Painter(theme);
        Refresh();
    }
}

void BoardView::show(Scene scene, bool animate) {
    if (scene.stones != scene_.stones) {
        const bool one_more = scene.stones.size() == scene_.stones.size() + 1;
        newest_opacity_ = animate && one_more ? first_opacity : 1;
        five_lit_ = animate && one_more && scene.five ? 0 : 1;
        if (newest_opacity_ < 1) {
            animation_.Start(frame_ms);
        }
    }
    scene_ = std::move(scene);
    repaint_changes();
}

void BoardView::set_pointer(std::optional<SceneStone> ghost, std::optional<Point> cursor) {
    if (ghost != ghost_ || cursor != cursor_) {
        ghost_ = ghost;
        cursor_ = cursor;
        repaint_changes();
    }
}

std::optional<Point> BoardView::point_at(wxPoint position) const {
    const wxRect board = board_rect();
    const double scale = GetContentScaleFactor();
    return painter_.geometry(scene_, board.width)
        .point_at({position.x * scale - board.x, position.y * scale - board.y});
}

wxPoint BoardView::on_screen(Point point) const {
    const wxRect board = board_rect();
    const double scale = GetContentScaleFactor();
    const Pixel centre = painter_.geometry(scene_, board.width).centre(point);
    return ClientToScreen({static_cast<int>((board.x + centre.x) / scale),
                           static_cast<int>((board.y + centre.y) / scale)});
}

wxRect BoardView::board_rect() const {
    const wxSize room = scaled(GetClientRect(), GetContentScaleFactor()).GetSize();
    const int side = std::max(1, std::min(room.x, room.y));
    return {(room.x - side) / 2, (room.y - side) / 2, side, side};
}

void BoardView::advance_animation() {
    if (newest_opacity_ < 1) {
        newest_opacity_ = std::min(newest_opacity_ + opacity_step, 1.0);
    } else if (five_lit_ < 1) {
        five_lit_ = std::min(five_lit_ + light_step, 1.0);
    } else {
        animation_.Stop();
    }
    repaint_changes();
}

void BoardView::repaint_changes() {
    Scene next = scene_;
    next.five_lit = five_lit_;
    if (!next.stones.empty()) {
        next.stones.back().opacity *= newest_opacity_;
    }
    if (ghost_) {
        next.stones.push_back(*ghost_);
    }
    if (cursor_) {
        next.marks.push_back({*cursor_, Shape::corners, Ink::hint});
    }
    const std::optional<std::vector<Point>> changes = changed_points(drawn_, next);
    drawn_ = std::move(next);
    if (!changes) {
        Refresh();
        return;
    }
    const wxRect board = board_rect();
    for (const Point point : *changes) {
        wxRect place = Painter::extent(painter_.geometry(drawn_, board.width), point);
        place.Offset(board.GetTopLeft());
        RefreshRect(scaled(place, 1 / GetContentScaleFactor()));
    }
}

void BoardView::paint() {
    wxAutoBufferedPaintDC buffer(this);
    wxGCDC dc(buffer);
    show_parent_through(dc, *this);

    const double scale = GetContentScaleFactor();
    const wxRect board = board_rect();
    wxRect damage = scaled(GetUpdateRegion().GetBox(), scale);
    damage.Offset(-board.GetTopLeft());
    wxGraphicsContext& context = *dc.GetGraphicsContext();
    context.PushState();
    context.Scale(1 / scale, 1 / scale);
    context.Translate(board.x, board.y);
    painter_.paint(context, drawn_, board.width, damage);
    context.PopState();
}

} // namespace cinque::gui
