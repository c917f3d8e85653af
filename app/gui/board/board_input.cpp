#include "app/gui/board/board_input.hpp"

#include <algorithm>
#include <utility>

namespace cinque::gui {
namespace {

constexpr double ghost_opacity = 0.4;

std::optional<Point> arrow_step(int key) {
    switch (key) {
    case WXK_LEFT:
        return Point{-1, 0};
    case WXK_RIGHT:
        return Point{1, 0};
    case WXK_UP:
        return Point{0, 1};
    case WXK_DOWN:
        return Point{0, -1};
    default:
        return std::nullopt;
    }
}

} // namespace

BoardInput::BoardInput(BoardView& view, Actions actions)
    : view_(view), actions_(std::move(actions)) {
    // A quick second click arrives as a double click.
    for (const auto& press : {wxEVT_LEFT_DOWN, wxEVT_LEFT_DCLICK}) {
        view.Bind(press, [this](wxMouseEvent& event) { on_click(event); });
    }
    for (const auto& motion : {wxEVT_MOTION, wxEVT_LEAVE_WINDOW}) {
        view.Bind(motion, [this](wxMouseEvent& event) {
            hover_ = event.Leaving() ? std::nullopt : view_.point_at(event.GetPosition());
            show_pointer();
        });
    }
    view.Bind(wxEVT_MOUSEWHEEL, [this](wxMouseEvent& event) { on_wheel(event); });
}

void BoardInput::follow_scene() {
    for (std::optional<Point>* point : {&hover_, &cursor_}) {
        if (*point && std::max((*point)->x, (*point)->y) >= view_.scene().size) {
            point->reset();
        }
    }
    show_pointer();
}

void BoardInput::on_click(const wxMouseEvent& event) {
    view_.SetFocus();
    const std::optional<Point> point = view_.point_at(event.GetPosition());
    const bool waits = state_.confirms && point != cursor_;
    cursor_ = waits ? point : std::nullopt;
    show_pointer();
    if (point && !waits) {
        actions_.choose(*point);
    }
}

void BoardInput::on_wheel(const wxMouseEvent& event) {
    if (!state_.wheel_steps || event.GetWheelAxis() != wxMOUSE_WHEEL_VERTICAL) {
        return;
    }
    wheel_rotation_ += event.GetWheelRotation(); // A touchpad sends parts of a notch.
    const int notches = wheel_rotation_ / event.GetWheelDelta();
    wheel_rotation_ %= event.GetWheelDelta();
    if (notches != 0) {
        actions_.step(-notches);
    }
}

bool BoardInput::take_key(int key) {
    if (const std::optional<Point> step = arrow_step(key)) {
        move_cursor(*step);
    } else if (key == WXK_RETURN || key == WXK_NUMPAD_ENTER || key == WXK_SPACE) {
        if (cursor_) {
            actions_.choose(*cursor_);
        } else {
            move_cursor({});
        }
    } else if (key == WXK_ESCAPE) {
        cursor_.reset();
        show_pointer();
    } else {
        return false;
    }
    return true;
}

void BoardInput::move_cursor(Point step) {
    const Scene& scene = view_.scene();
    const Point start = scene.last_move.value_or(Point{scene.size / 2, scene.size / 2});
    const Point next = cursor_.value_or(start) + step;
    cursor_ = {std::clamp(next.x, 0, scene.size - 1), std::clamp(next.y, 0, scene.size - 1)};
    hover_.reset();
    show_pointer();
}

void BoardInput::show_pointer() {
    const std::optional<Point> point = pointed();
    if (std::exchange(announced_, point) != point) {
        actions_.point();
    }
    const std::vector<SceneStone>& stones = view_.scene().stones;
    const bool is_free = std::none_of(stones.begin(), stones.end(), [&](const SceneStone& stone) {
        return stone.point == point;
    });
    std::optional<SceneStone> ghost;
    if (point && is_free && state_.playable != Stone::none) {
        ghost = {*point, state_.playable, 0, ghost_opacity};
    }
    view_.set_pointer(ghost, cursor_);
}

} // namespace cinque::gui
