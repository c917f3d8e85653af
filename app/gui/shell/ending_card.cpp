#include "app/gui/shell/ending_card.hpp"

#include "app/gui/widgets/controls.hpp"
#include "app/gui/widgets/symbols.hpp"

#include <wx/sizer.h>

#include <algorithm>
#include <utility>

namespace cinque::gui {
namespace {

constexpr int ending_symbol_side = 36;
constexpr int ending_padding = 10;
constexpr int ending_gap = 6;

} // namespace

EndingCard::EndingCard(wxWindow* parent)
    : Card(parent), symbol_(new wxStaticBitmap(this, wxID_ANY, wxBitmapBundle())),
      title_(new WrappedText(this, {}, 1, TextStyle::heading)), detail_(new WrappedText(this)),
      rows_(new wxBoxSizer(wxVERTICAL)) {
    title_->SetName("ending");
    detail_->SetName("ending detail");
    symbol_->SetMinSize(FromDIP(wxSize(ending_symbol_side, ending_symbol_side)));
    auto* words = new wxBoxSizer(wxVERTICAL);
    words->Add(title_, wxSizerFlags().Expand());
    words->Add(detail_, wxSizerFlags().Expand().Border(wxTOP, FromDIP(2)));
    auto* top = new wxBoxSizer(wxHORIZONTAL);
    top->Add(symbol_, wxSizerFlags().CentreVertical().Border(wxRIGHT, FromDIP(ending_padding)));
    top->Add(words, wxSizerFlags(1).CentreVertical());
    auto* column = new wxBoxSizer(wxVERTICAL);
    column->Add(top, wxSizerFlags().Expand().Border(wxBOTTOM, FromDIP(2)));
    column->Add(rows_, wxSizerFlags().Expand());
    SetSizer(new wxBoxSizer(wxVERTICAL));
    GetSizer()->Add(column, wxSizerFlags().Expand().Border(wxALL, FromDIP(ending_padding)));
    Bind(wxEVT_SYS_COLOUR_CHANGED, [this](wxSysColourChangedEvent& event) {
        event.Skip();
        draw_symbol();
    });
}

void EndingCard::show(Tone tone, const wxString& title, const wxString& detail,
                      std::vector<NoticeAction> actions) {
    const bool is_new = tone != this->tone() || title != title_->text();
    set_tone(tone);
    title_->set_text(title);
    detail_->set_text(detail);
    detail_->Show(!detail.empty());
    if (is_new) {
        draw_symbol();
    }
    const bool has_same_buttons =
        std::ranges::equal(actions, actions_, {}, &NoticeAction::label, &NoticeAction::label);
    actions_ = std::move(actions);
    if (!has_same_buttons) {
        arrange_buttons();
    }
    InvalidateBestSize();
    Layout();
}

void EndingCard::draw_symbol() {
    const Symbol other = tone() == Tone::even ? Symbol::equals : Symbol::flag;
    symbol_->SetBitmap(symbol_bitmap(tone() == Tone::good ? Symbol::cup : other, tone_colour(),
                                     ending_symbol_side));
    set_accessible_name(*symbol_, title_->text());
}

// Two to a row where both fit. Buttons are reused, because one may be in the middle of a press.
void EndingCard::arrange_buttons() {
    while (buttons_.size() < actions_.size()) {
        buttons_.push_back(button(this, {}, [this, index = buttons_.size()] {
            const auto run = actions_.at(index).run;
            run();
        }));
        if (buttons_.size() == 1) {
            suggest(*buttons_.front());
        }
    }
    rows_->Clear();
    const int gap = FromDIP(ending_gap);
    const int half = (GetParent()->GetClientSize().x - 2 * FromDIP(ending_padding) - gap) / 2;
    wxSizer* open_row = nullptr;
    for (std::size_t index = 0; index < buttons_.size(); ++index) {
        wxButton& control = *buttons_[index];
        control.Show(index < actions_.size());
        if (index >= actions_.size()) {
            continue;
        }
        set_label(control, actions_[index].label);
        control.SetMinSize({FromDIP(30), wxDefaultCoord});
        const bool shares_row = GetTextExtent(actions_[index].label).x + FromDIP(22) <= half &&
                                (index > 0 || actions_.size() % 2 == 0);
        if (shares_row && open_row != nullptr) {
            open_row->AddSpacer(gap);
            std::exchange(open_row, nullptr)->Add(&control, wxSizerFlags(1));
        } else {
            auto* const row = new wxBoxSizer(wxHORIZONTAL);
            row->Add(&control, wxSizerFlags(1));
            rows_->Add(row, wxSizerFlags().Expand().Border(wxTOP, gap));
            open_row = shares_row ? row : nullptr;
        }
    }
}

} // namespace cinque::gui
