#include "app/gui/shell/move_box.hpp"

#include "app/gui/widgets/controls.hpp"
#include "app/gui/widgets/keyboard_layout.hpp"
#include "app/gui/widgets/words.hpp"

#include <utility>

namespace cinque::gui {

MoveBox::MoveBox(wxWindow* parent, Actions actions)
    : wxTextCtrl(parent, wxID_ANY, {}, wxDefaultPosition, wxDefaultSize, wxTE_PROCESS_ENTER),
      actions_(std::move(actions)) {
    SetHint(tr("Type a move: h8"));
    set_accessible_name(*this, tr("Type a move"));
    Bind(wxEVT_TEXT_ENTER, [this](wxCommandEvent&) { enter(); });
    Bind(wxEVT_CHAR_HOOK, [this](wxKeyEvent& event) {
        event.GetKeyCode() == WXK_ESCAPE ? actions_.done() : event.Skip();
    });
    type_latin_letters(*this);
    Bind(wxEVT_KILL_FOCUS, [this](wxFocusEvent& event) {
        event.Skip();
        CallAfter([this] {
            if (FindFocus() != nullptr && FindFocus() != this) {
                actions_.done();
            }
        });
    });
}

void MoveBox::begin(const std::string& letter) {
    stays_ = letter.empty();
    SetFocus();
    ChangeValue(to_wx(letter));
    SetInsertionPointEnd();
}

void MoveBox::enter() {
    const std::string typed = from_wx(GetValue());
    Clear();
    if (!stays_) {
        actions_.done();
    }
    actions_.entered(typed);
}

} // namespace cinque::gui
