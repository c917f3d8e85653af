#include "app/gui/widgets/dialogs.hpp"

#include "app/gui/widgets/words.hpp"

#include <wx/msgdlg.h>

namespace cinque::gui {

wxButton* dialog_button(wxWindow* parent, int id, const wxString& label) {
    // Given the id at once, wxGTK would put GTK's own label in the place of this one.
    auto* const control = new wxButton(parent, wxID_ANY, label);
    control->SetId(id);
    return control;
}

wxSizer* ok_cancel(wxDialog& dialog, const wxString& action) {
    wxButton* const ok = dialog_button(&dialog, wxID_OK, action.empty() ? tr("OK") : action);
    ok->SetDefault();
    auto* const buttons = new wxStdDialogButtonSizer;
    buttons->AddButton(ok);
    buttons->AddButton(dialog_button(&dialog, wxID_CANCEL, tr("Cancel")));
    buttons->Realize();
    return buttons;
}

void show_error(wxWindow* parent, const wxString& text, const wxString& title) {
    wxMessageDialog dialog(parent, text, title, wxOK | wxICON_ERROR);
    dialog.SetOKLabel(tr("Close"));
    dialog.ShowModal();
}

} // namespace cinque::gui
