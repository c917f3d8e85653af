// Something to do at the board, such as a game, a review or a puzzle, with its side panel.
#pragma once

#include "app/gui/board/scene.hpp"
#include "app/gui/shell/ending_card.hpp"
#include "core/play/table.hpp"

#include <wx/panel.h>

#include <vector>

namespace cinque::gui {

// What an activity wants shown around its panel.
struct View {
    Scene scene;
    std::vector<Message> status{};
    Message ending{}; // The title of the card that ends a game, with the buttons below.
    std::vector<NoticeAction> ending_actions{};
    bool wheel_steps = false;
    Stone placing = Stone::none; // The stone that a click would place.
    std::vector<Message> ending_details{};
    Tone ending_tone = Tone::good;
};

class Activity : public wxPanel {
public:
    using wxPanel::wxPanel;

    // What the board shows.
    [[nodiscard]] virtual const Game& game() = 0;
    // Null unless seats take turns here. Undo, Hint and Pause then go to it.
    [[nodiscard]] virtual Table* table() { return nullptr; }
    [[nodiscard]] virtual View view() = 0;
    // Whether the user is to find the moves unaided, or not to look at all.
    [[nodiscard]] virtual bool forbids_help() const { return false; }
    // Brings the panel's controls up to date.
    virtual void refresh(const wxString& status) = 0;

    // The user picked a point. Throws an Error that says why it cannot be played.
    virtual void choose(Point point);
    // The same for a move from a list, which is a move even where a click would set a mark.
    virtual void play(Point point) { choose(point); }
    // Negative is back.
    virtual void step(int moves);
    // Without a table these step through the game.
    [[nodiscard]] virtual bool can_undo();
    [[nodiscard]] virtual bool can_redo();
    virtual void undo();
    virtual void redo();
    [[nodiscard]] virtual bool can_hint();
    virtual void hint();
    // A key without a modifier that nothing else has a use for. Returns whether it did something.
    virtual bool take_key(int /*key*/) { return false; }
    // Another activity takes the board.
    virtual void leave() {}

    // An empty title takes the card away.
    void show_ending(Tone tone, const wxString& title, const wxString& detail,
                     std::vector<NoticeAction> actions);

protected:
    // For the panel to add to its sizer. If it does not, the card goes at the panel's foot.
    [[nodiscard]] wxSizer* ending_place();

private:
    wxSizer* ending_place_ = nullptr;
    EndingCard* ending_ = nullptr;
};

// The table's game with its hint, and the status sentences.
View view_of(const Table& table, bool numbers);

} // namespace cinque::gui
