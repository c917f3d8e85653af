// A window that shows a Scene, square and centred. It takes no input: BoardInput adds that.
#pragma once

#include "app/gui/board/painter.hpp"

#include <wx/timer.h>
#include <wx/window.h>

#include <optional>

namespace cinque::gui {

class BoardView : public wxWindow {
public:
    BoardView(wxWindow* parent, const Theme& theme, bool focusable = false);

    void set_theme(const Theme& theme);
    // With `animate`, a stone that was just played fades in, and a five that it makes lights up.
    void show(Scene scene, bool animate = false);
    // What is drawn over the scene: the hover stone and the keyboard's cursor.
    void set_pointer(std::optional<SceneStone> ghost, std::optional<Point> cursor);

    [[nodiscard]] const Scene& scene() const { return scene_; }
    [[nodiscard]] const Theme& theme() const { return painter_.theme(); }

    // `position` is in the window's own coordinates.
    [[nodiscard]] std::optional<Point> point_at(wxPoint position) const;
    [[nodiscard]] wxPoint on_screen(Point point) const;

    [[nodiscard]] bool AcceptsFocus() const override { return focusable_; }

private:
    // The board's square, in device pixels.
    [[nodiscard]] wxRect board_rect() const;
    void advance_animation();
    void repaint_changes();
    void paint();

    Painter painter_;
    bool focusable_;
    Scene scene_;
    std::optional<SceneStone> ghost_;
    std::optional<Point> cursor_;
    double newest_opacity_ = 1;
    double five_lit_ = 1;
    wxTimer animation_;
    Scene drawn_; // The scene with all of the above.
};

} // namespace cinque::gui
