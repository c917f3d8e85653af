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
    Stone placing = Stone::none; // Set if a click places this stone whoever is to move.
};

class Activity : public wxPanel {
public:
    using wxPanel::wxPanel;

    [[nodiscard]] virtual Table& table() = 0;
    [[nodiscard]] virtual View view() = 0;
    // Whether the user is to find the moves unaided.
    [[nodiscard]] virtual bool is_exercise() const { return false; }
    // Brings the panel's controls up to date.
    virtual void refresh(const wxString& status) = 0;

    // The user picked a point. Throws an Error that says why it cannot be played.
    virtual void choose(Point point) { table().play(point); }
    // Negative is back.
    virtual void step(int moves) { table().go_by(moves); }
    virtual void hint() { table().request_hint(); }
    // Another activity takes the board.
    virtual void leave() {}
};

// The table's game with its hint, and the status sentences.
View view_of(const Table& table, bool numbers);

} // namespace cinque::gui
