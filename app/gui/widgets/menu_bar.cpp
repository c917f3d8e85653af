#include "app/gui/widgets/menu_bar.hpp"

#include "app/gui/widgets/words.hpp"

#include <wx/app.h>
#include <wx/textentry.h>

#include <map>

namespace cinque::gui {

void add_close_item(wxFrame& frame, wxMenu& menu) {
    if (!has_global_menu_bar) {
        return;
    }
    menu.Append(wxID_CLOSE, tr("Close Window") + "\tCtrl+W");
    const auto close_front_window = [&frame](wxCommandEvent&) {
        wxWindow* const front = wxGetTopLevelParent(wxWindow::FindFocus());
        (front != nullptr ? front : &frame)->Close();
    };
    frame.Bind(wxEVT_MENU, close_front_window, wxID_CLOSE);
}

void give_own_menus(wxFrame& frame) {
    if (!has_global_menu_bar) {
        return;
    }
    auto* file = new wxMenu;
    add_close_item(frame, *file);
    auto* bar = new wxMenuBar;
    bar->Append(file, tr("&File"));
    frame.SetMenuBar(bar);
    // Left to itself, this bar's Quit would end the program without asking the main window.
    frame.Bind(
        wxEVT_MENU, [](wxCommandEvent&) { wxTheApp->GetTopWindow()->Close(); }, wxID_EXIT);
}

bool give_to_text_box(const wxString& shortcut) {
    static const std::map<wxString, void (wxTextEntry::*)()> edits{
        {"Ctrl+A", &wxTextEntry::SelectAll},
        {"Ctrl+C", &wxTextEntry::Copy},
        {"Ctrl+V", &wxTextEntry::Paste},
        {"Ctrl+X", &wxTextEntry::Cut}};
    auto* const box = dynamic_cast<wxTextEntry*>(wxWindow::FindFocus());
    if (!has_global_menu_bar || box == nullptr || !edits.contains(shortcut)) {
        return false;
    }
    (box->*edits.at(shortcut))();
    return true;
}

} // namespace cinque::gui
