// What the coach's panels have in common: a heading, a status, and a way back to the game.
#pragma once

#include "app/gui/shell/shell.hpp"

#include <initializer_list>

namespace cinque::gui {

class CoachPanel : public Activity {
protected:
    CoachPanel(Shell& lent, const wxString& heading);

    // Each goes below those before.
    void add(wxWindow* control, int proportion = 0);
    void add_buttons(std::initializer_list<wxButton*> buttons);
    WrappedText* add_status();
    void add_way_back();

    // For a table's listener.
    void refresh_if_shown() const;
    [[nodiscard]] Milliseconds reply_pause() const;

    Shell& shell;
};

} // namespace cinque::gui
