// The game: the activity that the window opens with.
#pragma once

#include "app/gui/play/board_choices.hpp"
#include "app/gui/play/move_list.hpp"
#include "app/gui/play/seat_row.hpp"
#include "app/gui/shell/shell.hpp"

#include <wx/slider.h>

#include <array>
#include <functional>

namespace cinque::gui {

class PlayPanel final : public Activity {
public:
    PlayPanel(Shell& shell, const std::function<void()>& manage_players);

    [[nodiscard]] const Game& game() override { return shell_.session.tree().game(); }
    [[nodiscard]] Table* table() override { return &shell_.session.table(); }
    [[nodiscard]] View view() override;
    void refresh(const wxString& status) override;
    void choose(Point point) override;
    void leave() override;

    void offer_players(Stone side) { seats_.at(side == Stone::black ? 0 : 1)->offer_players(); }

private:
    [[nodiscard]] std::vector<Variation> shown_variations() const;
    void lay_out();
    // These two wait until they are needed, because every control adds to the start.
    void add_speed_slider();
    void add_comment_box();
    void refresh_pace();
    void refresh_comment();

    Shell& shell_;
    wxChoice* mode_;
    std::array<SeatRow*, 2> seats_;
    wxStaticText* draws_;
    wxChoice* starter_;
    BoardChoices* board_;
    wxSlider* speed_ = nullptr;
    WrappedText* status_;
    wxButton* undo_;
    wxButton* redo_;
    wxButton* hint_;
    wxButton* pause_;
    wxButton* step_;
    MoveList* moves_;
    wxTextCtrl* comment_ = nullptr;
    wxSizer* draws_row_ = nullptr;
    wxSizer* speed_row_ = nullptr;
};

// What Pause and Step do, for their buttons and their menu items.
[[nodiscard]] bool can_pause(const Table& table);
void toggle_pause(Table& table);
[[nodiscard]] bool can_step(const Table& table);

} // namespace cinque::gui
