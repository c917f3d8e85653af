// The box in which moves are typed. A letter typed anywhere on the stage starts one.
#pragma once

#include <wx/textctrl.h>

#include <functional>
#include <string>

namespace cinque::gui {

class MoveBox final : public wxTextCtrl {
public:
    // The focus goes back to `board` after a move that was begun there.
    MoveBox(wxWindow* parent, wxWindow& board, std::function<void(const std::string&)> entered);

    // For the stage's wxEVT_CHAR_HOOK.
    void take_letter(wxKeyEvent& event);

private:
    void enter();

    wxWindow& board_;
    std::function<void(const std::string&)> entered_;
    bool typing_from_board_ = false;
};

} // namespace cinque::gui
