#include "app/gui/shell/keyboard.hpp"

#include "app/gui/widgets/keyboard_layout.hpp"
#include "core/text/strings.hpp"

#include <wx/spinctrl.h>
#include <wx/textctrl.h>
#include <wx/tglbtn.h>
#include <wx/vlbox.h>

#include <cstdlib>
#include <optional>
#include <string>
#include <string_view>

namespace cinque::gui {
namespace {

// Negative is back.
std::optional<int> moves_to_step(int key) {
    constexpr int whole_game = max_board_size * max_board_size;
    switch (key) {
    case WXK_PAGEUP:
    case WXK_NUMPAD_PAGEUP:
        return -1;
    case WXK_PAGEDOWN:
    case WXK_NUMPAD_PAGEDOWN:
        return 1;
    case WXK_HOME:
    case WXK_NUMPAD_HOME:
        return -whole_game;
    case WXK_END:
    case WXK_NUMPAD_END:
        return whole_game;
    default:
        return std::nullopt;
    }
}

bool takes_text(const wxWindow* control) {
    const auto* const entry = dynamic_cast<const wxTextEntry*>(control);
    return (entry != nullptr && entry->IsEditable()) ||
           dynamic_cast<const wxSpinCtrl*>(control) != nullptr;
}

// To wxWidgets, a list that draws its own rows is a mere panel.
bool is_control(const wxWindow* window) {
    return dynamic_cast<const wxControl*>(window) != nullptr ||
           dynamic_cast<const wxVListBox*>(window) != nullptr;
}

// Lists, sliders and text use the arrows themselves.
bool leaves_arrows_free(const wxWindow* control) {
    return !is_control(control) || dynamic_cast<const wxAnyButton*>(control) != nullptr;
}

// The character with this key code, in small letters. A space for any other key.
char character_of(int key) {
    return key > ' ' && key <= '~' ? to_lower(static_cast<char>(key)) : ' ';
}

} // namespace

Keyboard::Keyboard(Shell& shell) : shell_(shell) {
    // The hook comes before the control with the focus, to which GTK would give Ctrl+N.
    shell.frame.Bind(wxEVT_CHAR_HOOK, &Keyboard::on_key, this);
    shell.stage.Bind(wxEVT_BUTTON, &Keyboard::after_command, this);
    shell.stage.Bind(wxEVT_TOGGLEBUTTON, &Keyboard::after_command, this);
    shell.stage.Bind(wxEVT_CHOICE, &Keyboard::after_command, this);
}

void Keyboard::on_key(wxKeyEvent& event) {
    // The keys of the log and of a match's window come this way too.
    if (wxGetTopLevelParent(dynamic_cast<wxWindow*>(event.GetEventObject())) != &shell_.frame) {
        event.Skip();
        return;
    }
    wxWindow* const focus = wxWindow::FindFocus();
    const int key = latin_key_code(event);
    keyed_ = focus;
    if (takes_text(focus)) {
        event.Skip(!take_while_typing(event, *focus));
    } else if (!shell_.menus.run_shortcut(event.GetModifiers(), key)) {
        event.Skip(event.HasModifiers() || !take_bare_key(key, focus));
    }
}

bool Keyboard::take_while_typing(const wxKeyEvent& event, wxWindow& box) const {
    const int key = latin_key_code(event);
    const auto* const text = dynamic_cast<wxTextCtrl*>(&box);
    const bool is_idle_move_box = dynamic_cast<MoveBox*>(&box) != nullptr && text->IsEmpty();
    if (event.HasModifiers() || key == WXK_F1) {
        const bool edits =
            std::string_view("acvxyz").find(character_of(key)) != std::string_view::npos;
        if (edits && (!event.ShiftDown() || key == 'Z') && (!is_idle_move_box || key == 'V')) {
            return false;
        }
        return shell_.menus.run_shortcut(event.GetModifiers(), key);
    }
    const std::optional<int> moves = moves_to_step(key);
    const bool is_page_key = moves && std::abs(*moves) == 1;
    if (moves && (is_idle_move_box || (is_page_key && text != nullptr && text->IsSingleLine()))) {
        shell_.stage.activity().step(*moves);
        return true;
    }
    return false;
}

bool Keyboard::take_bare_key(int key, wxWindow* focus) const {
    Stage& stage = shell_.stage;
    if (const std::optional<int> moves = moves_to_step(key)) {
        stage.activity().step(*moves);
        return true;
    }
    if (is_letter(character_of(key))) {
        stage.footer().type_move(std::string(1, character_of(key)));
        return true;
    }
    const bool is_arrow = key == WXK_LEFT || key == WXK_RIGHT || key == WXK_UP || key == WXK_DOWN;
    const bool is_for_board =
        !is_control(focus) || key == WXK_ESCAPE || (is_arrow && leaves_arrows_free(focus));
    if (is_for_board && stage.input().take_key(key)) {
        stage.board().SetFocus();
        return true;
    }
    return stage.activity().take_key(key);
}

// After a click on a control, Enter belongs to the board again. Who came by Tab stays put.
void Keyboard::after_command(wxCommandEvent& event) {
    const auto* const control = dynamic_cast<wxWindow*>(event.GetEventObject());
    const bool stays = control == keyed_ && control->IsShownOnScreen() && control->IsEnabled();
    if (!stays && !takes_text(wxWindow::FindFocus())) {
        shell_.stage.board().SetFocus();
    }
}

} // namespace cinque::gui
