#include "app/gui/shell/menus.hpp"

#include "app/gui/widgets/menu_bar.hpp"
#include "app/gui/widgets/words.hpp"
#include "core/text/error.hpp"

#include <wx/accel.h>

namespace cinque::gui {

Menus::Menus(wxFrame& frame, std::function<void(const Message&)> show_error)
    : frame_(frame), show_error_(std::move(show_error)) {
    for (const auto& [id, title] :
         {std::pair{MenuId::file, tr("&File")}, std::pair{MenuId::game, tr("&Game")},
          std::pair{MenuId::view, tr("&View")}, std::pair{MenuId::coach, tr("&Learn")},
          std::pair{MenuId::match, tr("&Tournament")}, std::pair{MenuId::help, tr("&Help")}}) {
        menus_[id] = new wxMenu;
        bar_->Append(menus_[id], title);
    }
}

void Menus::show() {
    frame_.SetMenuBar(bar_.release());
}

wxMenuItem& Menus::add(wxMenu& menu, MenuCommand command) {
    const wxItemKind ticked = command.radio ? wxITEM_RADIO : wxITEM_CHECK;
    const wxString shortcut = command.shortcut.empty() ? wxString() : '\t' + command.shortcut;
    wxMenuItem* const item = menu.Append(command.id, command.label + shortcut, wxString(),
                                         command.checked ? ticked : wxITEM_NORMAL);
    const auto run = [this, action = command.run, keys = command.shortcut](wxCommandEvent&) {
        try {
            if (!give_to_text_box(keys)) {
                action();
            }
        } catch (const Error& error) {
            show_error_(error.reason());
        }
        refresh();
    };
    frame_.Bind(wxEVT_MENU, run, item->GetId());
    commands_.emplace_back(item, std::move(command));
    return *item;
}

bool Menus::run_shortcut(int modifiers, int key) const {
    const auto is_pressed = [modifiers, key](const wxString& shortcut) {
        wxAcceleratorEntry entry;
        // wxACCEL_CTRL and the others have the values of wxMOD_CONTROL and the others.
        return !shortcut.empty() && entry.FromString(shortcut) && entry.GetFlags() == modifiers &&
               entry.GetKeyCode() == key;
    };
    for (const auto& [item, command] : commands_) {
        if (is_pressed(command.shortcut) || is_pressed(command.second_shortcut)) {
            frame_.ProcessCommand(item);
            return true;
        }
    }
    return false;
}

void Menus::refresh() const {
    for (const auto& [item, command] : commands_) {
        if (command.enabled && item->IsEnabled() != command.enabled()) {
            item->Enable(command.enabled());
        }
        if (command.checked && item->IsChecked() != command.checked() &&
            (command.checked() || !command.radio)) {
            item->Check(command.checked());
        }
    }
}

} // namespace cinque::gui
