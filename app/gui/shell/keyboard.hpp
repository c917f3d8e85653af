// The one home of the main window's keys. They do the same wherever the focus is, except for those
// that a text box, a list or a button needs for itself.
#pragma once

#include "app/gui/shell/shell.hpp"

#include <wx/weakref.h>

namespace cinque::gui {

class Keyboard : public wxEvtHandler {
public:
    explicit Keyboard(Shell& shell);

private:
    void on_key(wxKeyEvent& event);
    // Each returns whether it took the key.
    [[nodiscard]] bool take_while_typing(const wxKeyEvent& event, wxWindow& box) const;
    [[nodiscard]] bool take_bare_key(int key, wxWindow* focus) const;
    void after_command(wxCommandEvent& event);

    Shell& shell_;
    wxWeakRef<wxWindow> keyed_; // What had the focus at the last key.
};

} // namespace cinque::gui
