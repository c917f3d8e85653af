// One side of the game: its stone, who plays it, its score, its clock, and what a computer is
// thinking. It is lit while it has the turn.
#pragma once

#include "app/gui/play/clock_view.hpp"
#include "app/gui/shell/shell.hpp"
#include "app/gui/thinking/thought_figures.hpp"
#include "app/gui/widgets/card.hpp"
#include "app/gui/widgets/menu_button.hpp"

#include <wx/statbmp.h>
#include <wx/textctrl.h>
#include <wx/timer.h>

#include <functional>
#include <optional>
#include <tuple>

namespace cinque::gui {

class PlayerCard final : public Card {
public:
    PlayerCard(wxWindow* parent, Shell& shell, std::function<void()> manage_players);

    void show(Stone side);
    // Without room, one figure in the note stands for all that a computer thinks.
    void set_room_for_thought(bool has_room) { has_room_ = has_room; }
    [[nodiscard]] Stone side() const { return side_; }
    // Opens the list of opponents, if a computer sits here.
    void offer_players();

private:
    [[nodiscard]] const Seat& seat() const;
    [[nodiscard]] bool is_thinking() const;
    // The live one, or else that of its last move.
    [[nodiscard]] std::optional<Report> report() const;
    [[nodiscard]] wxString note() const;
    [[nodiscard]] double seconds_thought() const;
    void refresh_stone();
    void refresh_name();
    void refresh_clock();
    void refresh_thinking();
    void refresh_thought();
    // Of the controls that can show the name, each is made when it is first needed.
    void use_for_name(wxWindow& control);
    void begin_renaming();
    void end_renaming(bool keep);

    Shell& shell_;
    std::function<void()> manage_players_;
    Stone side_ = Stone::black;
    wxStaticBitmap* stone_;
    Label* note_;
    Label* wins_;
    wxSizer* name_row_;
    wxSizer* note_row_;
    ClockView* clock_ = nullptr;
    MenuButton* opponents_ = nullptr;
    FlatButton* person_ = nullptr;
    wxTextCtrl* editor_ = nullptr;
    Label* recorded_ = nullptr;
    FlatButton* move_now_ = nullptr;
    ThoughtFigures* thought_ = nullptr;
    bool has_room_ = false;
    bool is_renaming_ = false;
    // With whether the window was dark, and whether the colours were open.
    std::tuple<const Theme*, Stone, bool, bool> drawn_stone_;
    wxTimer ticker_{this};
};

} // namespace cinque::gui
