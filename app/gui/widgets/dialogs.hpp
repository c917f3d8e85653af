// Buttons and messages for dialogs. wxWidgets' stock ones take their words from the system, which
// may speak another language than the one that the user chose.
#pragma once

#include <wx/button.h>
#include <wx/dialog.h>
#include <wx/sizer.h>

namespace cinque::gui {

// `id` is a stock one, such as wxID_CANCEL.
wxButton* dialog_button(wxWindow* parent, int id, const wxString& label);

// `action` and Cancel, in the system's order. `action` is OK if empty, and has the id wxID_OK.
wxSizer* ok_cancel(wxDialog& dialog, const wxString& action = {});

void show_error(wxWindow* parent, const wxString& text, const wxString& title);

} // namespace cinque::gui
