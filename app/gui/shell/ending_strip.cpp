#include "app/gui/shell/ending_strip.hpp"

#include "app/gui/widgets/controls.hpp"

#include <wx/sizer.h>

#include <utility>

namespace cinque::gui {

EndingStrip::EndingStrip(wxWindow* parent)
    : wxPanel(parent), text_(new wxStaticText(this, wxID_ANY, {})) {
    text_->SetName("ending");
    text_->SetFont(text_->GetFont().Bold().Larger());
    auto* row = new wxBoxSizer(wxHORIZONTAL);
    row->AddStretchSpacer();
    row->Add(text_, wxSizerFlags().CentreVertical().DoubleBorder(wxRIGHT));
    row->AddStretchSpacer();
    SetSizer(row);
    SetMinSize({FromDIP(200), wxButton::GetDefaultSize(this).y + FromDIP(12)});
}

void EndingStrip::show(const wxString& text, std::vector<NoticeAction> actions) {
    if (text.empty() && text_->GetLabel().empty()) {
        return;
    }
    actions_ = std::move(actions);
    text_->SetLabelText(text);
    // Buttons are reused, because one may be in the middle of being pressed.
    while (buttons_.size() < actions_.size()) {
        buttons_.push_back(
            button(this, actions_[buttons_.size()].label, [this, index = buttons_.size()] {
                const auto run = actions_.at(index).run;
                run();
            }));
        GetSizer()->Insert(buttons_.size() + 1, buttons_.back(),
                           wxSizerFlags().CentreVertical().Border(wxLEFT));
    }
    for (std::size_t index = 0; index < buttons_.size(); ++index) {
        buttons_[index]->Show(index < actions_.size());
        if (index < actions_.size()) {
            set_label(*buttons_[index], actions_[index].label);
        }
    }
    Layout();
}

} // namespace cinque::gui
