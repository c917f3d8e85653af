// The foot of the side panel: New Game and a few links, whose place the move box takes when needed.
#pragma once

#include "app/gui/shell/move_box.hpp"

#include <wx/panel.h>

#include <functional>
#include <string>

namespace cinque::gui {

class Footer final : public wxPanel {
public:
    // The focus goes back to `board` when the move box is done.
    Footer(wxWindow* parent, wxWindow& board, std::function<void()> new_game,
           std::function<void(const std::string&)> play_typed);

    void add_link(const wxString& label, std::function<void()> run);
    // As MoveBox::begin.
    void type_move(const std::string& letter);

private:
    void show_box(bool shown);

    wxWindow& board_;
    std::function<void(const std::string&)> play_typed_;
    wxSizer* links_;
    MoveBox* box_ = nullptr;
};

} // namespace cinque::gui
