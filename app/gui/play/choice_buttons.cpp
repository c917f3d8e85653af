#include "app/gui/play/choice_buttons.hpp"

#include "app/gui/widgets/controls.hpp"
#include "core/play/opening_words.hpp"

#include <wx/sizer.h>

namespace cinque::gui {

ChoiceButtons::ChoiceButtons(wxWindow* parent, Shell& shell) : wxPanel(parent), shell_(shell) {
    for (std::size_t index = 0; index < buttons_.size(); ++index) {
        buttons_.at(index) = button(this, {}, [this, index] { choose(index); });
    }
    const int gap = FromDIP(6);
    auto* colours = new wxBoxSizer(wxHORIZONTAL);
    colours->Add(buttons_[0], wxSizerFlags(1));
    colours->AddSpacer(gap);
    colours->Add(buttons_[1], wxSizerFlags(1));
    auto* column = new wxBoxSizer(wxVERTICAL);
    column->Add(colours, wxSizerFlags().Expand());
    column->Add(buttons_[2], wxSizerFlags().Expand().Border(wxTOP, gap));
    SetSizer(column);
}

void ChoiceButtons::refresh() {
    const std::span<const Swap2Choice> choices = shell_.session.table().choices();
    for (std::size_t index = 0; index < buttons_.size(); ++index) {
        wxButton& control = *buttons_.at(index);
        control.Show(index < choices.size());
        if (index < choices.size()) {
            set_label(control, shell_.stage.words(choice_label(choices[index])) +
                                   wxString::Format(" (%zu)", index + 1));
            fit_to_label(control);
        }
    }
    Show(!choices.empty());
    InvalidateBestSize();
    Layout();
}

bool ChoiceButtons::take_key(int key) {
    const int index = key >= WXK_NUMPAD1 ? key - WXK_NUMPAD1 : key - '1';
    return index >= 0 && choose(static_cast<std::size_t>(index));
}

bool ChoiceButtons::choose(std::size_t index) {
    Table& table = shell_.session.table();
    if (index >= table.choices().size()) {
        return false;
    }
    table.choose(table.choices()[index]);
    return true;
}

} // namespace cinque::gui
