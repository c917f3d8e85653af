#include "app/gui/study/study_dialogs.hpp"

#include "app/gui/widgets/controls.hpp"
#include "app/gui/widgets/dialogs.hpp"
#include "app/gui/widgets/label.hpp"
#include "app/gui/widgets/words.hpp"
#include "core/play/status.hpp"
#include "core/study/edits.hpp"

#include <wx/dialog.h>
#include <wx/sizer.h>
#include <wx/textctrl.h>

#include <algorithm>
#include <vector>

namespace cinque::gui {
namespace {

// A dialog of controls, each with its name beside it.
class Form final : public wxDialog {
public:
    Form(wxWindow* parent, const wxString& title)
        : wxDialog(parent, wxID_ANY, title), grid_(new wxFlexGridSizer(2, FromDIP(wxSize(12, 8)))) {
        grid_->AddGrowableCol(1);
    }

    void add(const wxString& name, wxWindow* control) {
        auto* const label = new Label(this, name);
        label->MoveBeforeInTabOrder(control);
        set_accessible_name(*control, name);
        grid_->Add(label, wxSizerFlags().CentreVertical());
        grid_->Add(control, wxSizerFlags().Expand());
    }

    wxTextCtrl* add_text(const wxString& name, const std::string& text, int width = 260) {
        auto* const box = new wxTextCtrl(this, wxID_ANY, to_wx(text), wxDefaultPosition,
                                         {FromDIP(width), wxDefaultCoord});
        add(name, box);
        return box;
    }

    bool is_accepted(wxTextCtrl& first) {
        auto* const column = new wxBoxSizer(wxVERTICAL);
        column->Add(grid_, wxSizerFlags().Expand().DoubleBorder());
        column->Add(ok_cancel(*this), wxSizerFlags().Expand().Border());
        SetSizerAndFit(column);
        CentreOnParent();
        first.SetFocus();
        first.SelectAll();
        return ShowModal() == wxID_OK;
    }

private:
    wxFlexGridSizer* grid_;
};

std::vector<Outcome> outcomes_to_offer(Outcome stated) {
    std::vector outcomes{Outcome()};
    for (const Result result : {Result::black_wins, Result::white_wins}) {
        for (const Ending ending :
             {Ending::played_out, Ending::resignation, Ending::time, Ending::forfeit}) {
            outcomes.push_back({result, ending});
        }
    }
    // The game's own draw stays what it was: agreed, or not said.
    outcomes.push_back(stated.result == Result::draw ? stated : Outcome{Result::draw});
    return outcomes;
}

} // namespace

std::optional<Edit> ask_for_details(Stage& stage, const Record& record) {
    const Header& header = record.header;
    Form form(&stage, tr("Game Details"));
    wxTextCtrl* const black =
        form.add_text(stage.words(message("{0}", Stone::black)), header.black);
    wxTextCtrl* const white =
        form.add_text(stage.words(message("{0}", Stone::white)), header.white);
    wxTextCtrl* const event = form.add_text(tr("Event"), header.event);
    wxTextCtrl* const date = form.add_text(tr("Date"), header.date);
    date->SetHint(tr("Year-month-day"));

    const std::vector<Outcome> outcomes = outcomes_to_offer(header.stated_outcome);
    std::vector<wxString> names;
    for (const Outcome& outcome : outcomes) {
        const wxString name = outcome == Outcome() ? tr("As the board shows")
                                                   : stage.words(stated_result_sentence(outcome));
        names.push_back(name.EndsWith(".") ? name.BeforeLast('.') : name);
    }
    auto chosen = static_cast<std::size_t>(std::ranges::find(outcomes, header.stated_outcome) -
                                           outcomes.begin());
    if (const std::optional<std::string> words = result_in_words(record)) {
        chosen = names.size();
        names.push_back(tr(inline_name(*words)).Left(40));
    }
    wxChoice* const result =
        choice(&form, tr("Result"), [&chosen](std::size_t index) { chosen = index; });
    set_items(*result, names, chosen);
    result->SetInitialSize(); // It was made empty, and so too narrow for GTK.
    form.add(tr("Result"), result);

    if (!form.is_accepted(*black)) {
        return std::nullopt;
    }
    const bool keeps_result = chosen >= outcomes.size();
    return change_details(
        record,
        {.black = from_wx(black->GetValue()),
         .white = from_wx(white->GetValue()),
         .event = from_wx(event->GetValue()),
         .date = from_wx(date->GetValue()),
         .stated_outcome = keeps_result ? header.stated_outcome : outcomes[chosen]},
        keeps_result);
}

std::optional<std::string> ask_for_label(wxWindow* parent, Point point, const std::string& label) {
    Form form(parent, tr("Label"));
    wxTextCtrl* const text = form.add_text(tr("Text on {0}", point), label, 160);
    return form.is_accepted(*text) ? std::optional(from_wx(text->GetValue())) : std::nullopt;
}

} // namespace cinque::gui
