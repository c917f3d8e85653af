// The main window's content: notices, the board, and the panel of the current activity.
#pragma once

#include "app/gui/board/board_input.hpp"
#include "app/gui/shell/activity.hpp"
#include "app/gui/shell/footer.hpp"
#include "core/session/session.hpp"

#include <functional>
#include <vector>

namespace cinque::gui {

class Stage : public wxPanel {
public:
    static constexpr int side_width = 300; // In device-independent pixels.

    Stage(wxWindow* parent, Session& session);

    [[nodiscard]] NoticeBar& notices() const { return *notices_; }
    [[nodiscard]] BoardView& board() const { return *board_; }
    [[nodiscard]] BoardInput& input() { return input_; }
    [[nodiscard]] Footer& footer() const { return *footer_; }
    [[nodiscard]] const Theme& theme() const;
    // In the user's language, with the sides named as the theme has them.
    [[nodiscard]] wxString words(const Message& text) const;
    [[nodiscard]] wxString words(const std::vector<Message>& sentences, char separator = ' ') const;

    void notify(const Message& text) const { notices_->post({words(text)}); }

    // The parent for an activity's panel.
    [[nodiscard]] wxWindow* side() const { return side_; }
    // The first activity is the game, which New Game returns to.
    void add(Activity& activity);
    void switch_to(Activity& activity);
    void return_to_game() { switch_to(*game_); }
    // They use the Shell, so they must go before it does.
    void destroy_activities();
    [[nodiscard]] Activity& activity() const { return *activity_; }
    [[nodiscard]] bool shows_game() const { return activity_ == game_; }
    // Whether the board shows the session's own tree, in the game's panel or in another.
    [[nodiscard]] bool shows_tree() const { return &activity_->game() == &session_.tree().game(); }

    // A decorator adds to the view of whatever activity is on.
    void decorate(std::function<void(View&)> decorator);
    void after_refresh(std::function<void()> listener) { refreshed_ = std::move(listener); }
    void refresh();
    // Takes the place of the status until the next change.
    void say(Message remark);

    // An overlay adds to the scene what changes faster than the view, or follows the pointer.
    using Overlay = std::function<void(Scene&, std::optional<Point> pointed)>;
    void set_overlay(Overlay overlay) { overlay_ = std::move(overlay); }
    // The last view's scene, with the overlay as it is now.
    void redraw();
    // A child of side() that stays below whatever activity is on. Null takes it away. Call it
    // again when the pane's height changes.
    void show_pane(wxWindow* pane);
    // Called with the height that the pane now takes.
    void on_pane_change(std::function<void(int)> listener) { pane_changed_ = std::move(listener); }

    // As Activity::play(), but silent about a move that cannot be played.
    void choose(Point point);
    // A serious game must be resigned first.
    void new_game();
    [[nodiscard]] bool confirm_resignation();

private:
    void lay_out();
    void try_point(void (Activity::*action)(Point), Point point);
    void play_typed_moves(const std::string& typed);

    Session& session_;
    BoardView* board_;
    NoticeBar* notices_;
    wxPanel* side_;
    Footer* footer_;
    BoardInput input_;
    Activity* game_ = nullptr;
    Activity* activity_ = nullptr;
    std::vector<std::function<void(View&)>> decorators_;
    Overlay overlay_;
    Scene scene_;
    wxWindow* pane_ = nullptr;
    std::function<void(int)> pane_changed_;
    std::function<void()> refreshed_;
    Message remark_;
};

} // namespace cinque::gui
