#include "app/gui/shell/move_box.hpp"

#include "app/gui/widgets/controls.hpp"
#include "app/gui/widgets/words.hpp"
#include "core/text/strings.hpp"

#include <utility>

namespace cinque::gui {

MoveBox::MoveBox(wxWindow* parent, wxWindow& board, std::function<void(const std::string&)> entered)
    : wxTextCtrl(parent, wxID_ANY, {}, wxDefaultPosition, wxDefaultSize, wxTE_PROCESS_ENTER),
      board_(board), entered_(std::move(entered)) {
    SetHint(tr("Type a move: h8"));
    set_accessible_name(*this, tr("Type a move"));
    Bind(wxEVT_TEXT_ENTER, [this](wxCommandEvent&) { enter(); });
}

void MoveBox::take_letter(wxKeyEvent& event) {
    const bool has_focus = FindFocus() == this;
    const int key = event.GetKeyCode();
    if (has_focus && key == WXK_ESCAPE) {
        Clear();
        board_.SetFocus();
    } else if (!has_focus && key >= 'A' && key <= 'Z' && !event.HasModifiers()) {
        typing_from_board_ = true;
        SetFocus();
        ChangeValue(wxString(to_lower(static_cast<char>(key))));
        SetInsertionPointEnd();
    } else {
        event.Skip();
    }
}

void MoveBox::enter() {
    const std::string typed = from_wx(GetValue());
    Clear();
    if (std::exchange(typing_from_board_, false)) {
        board_.SetFocus();
    }
    entered_(typed);
}

} // namespace cinque::gui
