// One side in the play panel: its stone, who plays it, its wins, and a computer's clock.
#pragma once

#include "app/gui/shell/shell.hpp"

#include <wx/choice.h>
#include <wx/statbmp.h>
#include <wx/stattext.h>
#include <wx/timer.h>

#include <functional>
#include <string>
#include <vector>

namespace cinque::gui {

// The column of the stones, and that of the score, in device-independent pixels.
inline constexpr int icon_width = 26;
inline constexpr int score_width = 40;

wxStaticText* score_label(wxWindow* parent);

class SeatRow : public wxPanel {
public:
    SeatRow(wxWindow* parent, Shell& shell, Stone side, std::function<void()> manage_players);

    void refresh();
    // Asks the user for another player.
    void offer_players();

    [[nodiscard]] bool AcceptsFocus() const override { return false; }

private:
    [[nodiscard]] const Seat& seat() const;
    [[nodiscard]] SeatSetup setup() const;
    [[nodiscard]] wxString person_name() const;
    // These two wait until they are needed, because every control adds to the start.
    void add_player_list();
    void add_clock();
    void choose_player(std::size_t index);
    void choose_time(std::size_t index);
    void refresh_icon();
    void refresh_players();
    void refresh_clock();

    Shell& shell_;
    Stone side_;
    std::function<void()> manage_players_;
    wxStaticBitmap* icon_;
    wxStaticText* name_;
    wxChoice* players_ = nullptr;
    wxStaticText* wins_;
    wxChoice* times_ = nullptr;
    wxStaticText* elapsed_ = nullptr;
    wxButton* move_now_ = nullptr;
    wxSizer* clock_row_;
    wxTimer ticker_{this};
    const Theme* icon_theme_ = nullptr;
    std::vector<std::string> specs_; // Of the items of players_.
    std::vector<int> times_ms_;      // Of the items of times_.
};

} // namespace cinque::gui
