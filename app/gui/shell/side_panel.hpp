// What the panels other than the game's have in common: a heading, a status, and a way back.
#pragma once

#include "app/gui/shell/shell.hpp"

#include <initializer_list>

namespace cinque::gui {

class SidePanel : public Activity {
protected:
    SidePanel(Shell& lent, const wxString& heading);

    // Each goes below those before.
    void add(wxWindow* control, int proportion = 0);
    void add_row(std::initializer_list<wxWindow*> controls);
    WrappedText* add_status(int lines = 6);
    [[nodiscard]] wxButton* way_back();

    // For a table's listener.
    void refresh_if_shown() const;

    Shell& shell;
};

} // namespace cinque::gui
