#include "app/gui/shell/side_panel.hpp"

#include "app/gui/widgets/controls.hpp"
#include "app/gui/widgets/label.hpp"
#include "app/gui/widgets/words.hpp"

#include <wx/sizer.h>

namespace cinque::gui {
namespace {

constexpr int row_gap = 6;

} // namespace

SidePanel::SidePanel(Shell& lent, const wxString& heading)
    : Activity(lent.stage.side()), shell(lent) {
    SetSizer(new wxBoxSizer(wxVERTICAL));
    add(new Label(this, heading, TextStyle::heading));
}

void SidePanel::add_beside_heading(wxWindow* control) {
    wxWindow* const title = GetSizer()->GetItem(std::size_t{0})->GetWindow();
    GetSizer()->Detach(title);
    auto* row = new wxBoxSizer(wxHORIZONTAL);
    row->Add(title, wxSizerFlags(1).CentreVertical());
    row->Add(control, wxSizerFlags().CentreVertical());
    GetSizer()->Prepend(row, wxSizerFlags().Expand());
}

void SidePanel::add(wxWindow* control, int proportion) {
    GetSizer()->Add(control, wxSizerFlags(proportion).Expand().Border(wxTOP, FromDIP(row_gap)));
}

void SidePanel::add_row(std::initializer_list<wxWindow*> controls) {
    auto* row = new wxBoxSizer(wxHORIZONTAL);
    for (wxWindow* control : controls) {
        control->SetMinSize({FromDIP(30), wxDefaultCoord});
        if (auto* const pressable = dynamic_cast<wxButton*>(control)) {
            fit_to_label(*pressable);
        }
        row->Add(control, wxSizerFlags(1).CentreVertical().Border(
                              wxLEFT, row->IsEmpty() ? 0 : FromDIP(row_gap)));
    }
    GetSizer()->Add(row, wxSizerFlags().Expand().Border(wxTOP, FromDIP(row_gap)));
}

WrappedText* SidePanel::add_status(int lines) {
    auto* status = new WrappedText(this, {}, lines);
    status->SetName("status");
    add(status);
    return status;
}

wxButton* SidePanel::way_back() {
    return button(this, tr("Back to the Game"), [this] { shell.stage.return_to_game(); });
}

void SidePanel::refresh_if_shown() const {
    if (&shell.stage.activity() == this) {
        shell.stage.refresh();
    }
}

} // namespace cinque::gui
