#include "app/gui/coach/coach_panel.hpp"

#include "app/gui/widgets/controls.hpp"
#include "app/gui/widgets/words.hpp"

#include <wx/sizer.h>

namespace cinque::gui {
namespace {

constexpr int row_gap = 6;

} // namespace

CoachPanel::CoachPanel(Shell& lent, const wxString& heading)
    : Activity(lent.stage.side()), shell(lent) {
    auto* title = new wxStaticText(this, wxID_ANY, heading);
    title->SetFont(title->GetFont().Bold().Larger());
    SetSizer(new wxBoxSizer(wxVERTICAL));
    add(title);
}

void CoachPanel::add(wxWindow* control, int proportion) {
    GetSizer()->Add(control, wxSizerFlags(proportion).Expand().Border(wxTOP, FromDIP(row_gap)));
}

void CoachPanel::add_buttons(std::initializer_list<wxButton*> buttons) {
    auto* row = new wxBoxSizer(wxHORIZONTAL);
    for (wxButton* control : buttons) {
        control->SetMinSize({FromDIP(30), wxDefaultCoord});
        row->Add(control, wxSizerFlags(1).Border(wxLEFT, row->IsEmpty() ? 0 : FromDIP(row_gap)));
    }
    GetSizer()->Add(row, wxSizerFlags().Expand().Border(wxTOP, FromDIP(row_gap)));
}

WrappedText* CoachPanel::add_status() {
    auto* status = new WrappedText(this, {}, 6);
    status->SetName("status");
    add(status);
    return status;
}

void CoachPanel::add_way_back() {
    add(button(this, tr("Back to the Game"), [this] { shell.stage.return_to_game(); }));
}

void CoachPanel::refresh_if_shown() const {
    if (&shell.stage.activity() == this) {
        shell.stage.refresh();
    }
}

Milliseconds CoachPanel::reply_pause() const {
    return Milliseconds(shell.session.settings().setup.reply_pause_ms);
}

} // namespace cinque::gui
