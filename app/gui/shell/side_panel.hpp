// What the panels other than the game's have in common: a heading, a status, and a way back.
#pragma once

#include "app/gui/shell/shell.hpp"

#include <functional>
#include <initializer_list>
#include <memory>

namespace cinque::gui {

class SidePanel : public Activity {
protected:
    SidePanel(Shell& lent, const wxString& heading);

    void add_beside_heading(wxWindow* control);
    // Each goes below those before.
    void add(wxWindow* control, int proportion = 0);
    void add_row(std::initializer_list<wxWindow*> controls);
    WrappedText* add_status(int lines = 6);
    [[nodiscard]] wxButton* way_back();

    void refresh_if_shown() const;

    Shell& shell;
};

// Adds the command that shows a Panel, which is made from the Shell and `arguments` when it is
// first asked for. Its start() is called each time, while the activity before is still on the
// board. A serious game is not left for it. Returns what the command runs.
template <class Panel, class... Arguments>
std::function<void()> add_panel(Shell& shell, MenuId menu, const wxString& label,
                                const wxString& shortcut, Arguments... arguments) {
    std::function<void()> show = [&shell, arguments..., panel = std::make_shared<Panel*>()] {
        if (*panel == nullptr) {
            *panel = new Panel(shell, arguments...);
            shell.stage.add(**panel);
        }
        (*panel)->start();
        shell.stage.switch_to(**panel);
    };
    shell.menus.add(
        menu, {label, shortcut, show, [&shell] { return !shell.session.table().is_serious(); }});
    return show;
}

} // namespace cinque::gui
