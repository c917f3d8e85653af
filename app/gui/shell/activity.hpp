// Something to do at the board, such as a game, a review or a puzzle, with its side panel.
#pragma once

#include "app/gui/board/scene.hpp"
#include "app/gui/widgets/notice_bar.hpp"
#include "core/play/table.hpp"

#include <wx/panel.h>

#include <vector>

namespace cinque::gui {

// What an activity wants shown around its panel.
struct View {
    Scene scene;
    std::vector<Message> status{};
    Message ending{}; // For the strip under the board, with the buttons below.
    std::vector<NoticeAction> ending_actions{};
    bool wheel_steps = false;
    Stone placing = Stone::none; // The stone that a click would place.
};

class Activity : public wxPanel {
public:
    using wxPanel::wxPanel;

    // What the board shows.
    [[nodiscard]] virtual const Game& game() = 0;
    // Null unless seats take turns here. Undo, Hint and Pause then go to it.
    [[nodiscard]] virtual Table* table() { return nullptr; }
    [[nodiscard]] virtual View view() = 0;
    // Whether the user is to find the moves unaided.
    [[nodiscard]] virtual bool is_exercise() const { return false; }
    // Brings the panel's controls up to date.
    virtual void refresh(const wxString& status) = 0;

    // The user picked a point. Throws an Error that says why it cannot be played.
    virtual void choose(Point point);
    // Negative is back.
    virtual void step(int moves);
    // Without a table these step through the game.
    [[nodiscard]] virtual bool can_undo();
    virtual void undo();
    virtual void redo();
    [[nodiscard]] virtual bool can_hint();
    virtual void hint();
    // Another activity takes the board.
    virtual void leave() {}
};

// The table's game with its hint, and the status sentences.
View view_of(const Table& table, bool numbers);

} // namespace cinque::gui
