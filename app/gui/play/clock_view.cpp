#include "app/gui/play/clock_view.hpp"

#include "app/gui/widgets/controls.hpp"
#include "app/gui/widgets/palette.hpp"
#include "app/gui/widgets/symbols.hpp"
#include "app/gui/widgets/words.hpp"

namespace cinque::gui {
namespace {

constexpr int hourglass_side = 20;

} // namespace

ClockView::ClockView(wxWindow* card)
    : wxBoxSizer(wxHORIZONTAL), time_(new Label(card, {}, TextStyle::title, wxST_NO_AUTORESIZE)),
      hourglass_(new wxStaticBitmap(card, wxID_ANY, wxBitmapBundle())) {
    hourglass_->SetMinSize(card->FromDIP(wxSize(hourglass_side, hourglass_side)));
    set_accessible_name(*hourglass_, tr("Low on time"));
    Add(time_, wxSizerFlags().CentreVertical());
    Add(hourglass_, wxSizerFlags().CentreVertical());
}

void ClockView::set_name(const wxString& name) {
    time_->SetName(name);
}

bool ClockView::show(const Clock& clock) {
    const wxString text = format_clock(clock.left(), clock.is_low());
    // Every digit gets the same room, so that nothing beside the time trembles.
    wxString widest;
    for (const wxUniChar character : text) {
        widest += character == ':' || character == '.' ? character : wxUniChar('0');
    }
    const int width = time_->GetTextExtent(widest).x + time_->FromDIP(4);
    const bool has_new_width = width != time_->GetMinWidth();
    time_->SetMinSize({width, wxDefaultCoord});
    set_label(*time_, text);
    const wxColour colour = clock.is_low() ? palette().danger : palette().text;
    if (time_->SetForegroundColour(colour)) {
        hourglass_->SetBitmap(symbol_bitmap(Symbol::hourglass, colour, hourglass_side));
        time_->Refresh();
    }
    const bool has_appeared = time_->Show();
    return hourglass_->Show(clock.is_low()) || has_appeared || has_new_width;
}

} // namespace cinque::gui
