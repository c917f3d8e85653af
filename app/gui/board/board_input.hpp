// Turns the mouse on a BoardView, and the keys that it is given, into points and steps.
#pragma once

#include "app/gui/board/board_view.hpp"

#include <functional>
#include <optional>

namespace cinque::gui {

class BoardInput {
public:
    struct Actions {
        std::function<void(Point)> choose;
        // Through the game: negative is back. It may go past either end.
        std::function<void(int moves)> step;
        // The mouse or the keyboard's cursor has moved to another point, or off the board.
        std::function<void()> point;
    };

    struct State {
        Stone playable = Stone::none; // The stone that a click would place.
        bool confirms = false;        // A move takes a second click.
        bool wheel_steps = false;
    };

    // Must live as long as the view gets events.
    BoardInput(BoardView& view, Actions actions);

    // It shows with the next follow_scene().
    void set_state(State state) { state_ = state; }
    // Call it after each change of the view's scene.
    void follow_scene();

    // An arrow, Enter, Space or Escape. Returns false for any other key.
    bool take_key(int key);

    [[nodiscard]] std::optional<Point> pointed() const { return hover_ ? hover_ : cursor_; }

private:
    void on_click(const wxMouseEvent& event);
    void on_wheel(const wxMouseEvent& event);
    void move_cursor(Point step);
    void show_pointer();

    BoardView& view_;
    Actions actions_;
    State state_;
    std::optional<Point> hover_;
    std::optional<Point> cursor_; // The keyboard's, or a click that waits for its second.
    std::optional<Point> announced_;
    int wheel_rotation_ = 0;
};

} // namespace cinque::gui
