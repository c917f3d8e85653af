#include "app/gui/puzzles/progress_dialog.hpp"

#include "app/gui/puzzles/rating_graph.hpp"
#include "app/gui/widgets/dialogs.hpp"
#include "app/gui/widgets/label.hpp"
#include "app/gui/widgets/words.hpp"
#include "core/puzzles/puzzle_words.hpp"

#include <wx/gauge.h>

#include <cstdint>
#include <utility>
#include <vector>

namespace cinque::gui {
namespace {

wxSizer* theme_table(wxDialog& dialog, const PuzzleBook& book) {
    auto* table = new wxFlexGridSizer(4, dialog.FromDIP(wxSize(14, 6)));
    table->AddGrowableCol(1);
    const auto left = wxSizerFlags().CentreVertical();
    const auto right = wxSizerFlags().CentreVertical().Right();
    table->Add(new Label(&dialog, tr("Theme"), TextStyle::muted), left);
    table->AddSpacer(0);
    table->Add(new Label(&dialog, tr("Solved"), TextStyle::muted), right);
    table->Add(new Label(&dialog, tr("At the first try"), TextStyle::muted), right);
    for (const auto& [theme, count] : book.solved_by_theme()) {
        const wxString name = tr(theme_name(theme));
        auto* gauge = new wxGauge(&dialog, wxID_ANY, count.total, wxDefaultPosition,
                                  wxSize(dialog.FromDIP(110), wxDefaultCoord));
        gauge->SetValue(count.solved);
        gauge->SetName(name);
        const auto& all_tries = book.progress().first_tries;
        const FirstTries tries = all_tries.contains(theme) ? all_tries.at(theme) : FirstTries();
        table->Add(new Label(&dialog, name), left);
        table->Add(gauge, left);
        table->Add(new Label(&dialog, tr("{0} of {1}", count.solved, count.total)), right);
        table->Add(
            new Label(&dialog, tries.tried == 0
                                   ? to_wx("–")
                                   : tr("{0}%", std::int64_t{100} * tries.solved / tries.tried)),
            right);
    }
    return table;
}

} // namespace

void show_puzzle_progress(wxWindow* parent, const PuzzleBook& book, Day today) {
    const PuzzleProgress& progress = book.progress();
    wxDialog dialog(parent, wxID_ANY, tr("Your Progress"));
    auto* column = new wxBoxSizer(wxVERTICAL);
    const auto below = [&](int gap) {
        return wxSizerFlags().Expand().Border(wxTOP, dialog.FromDIP(gap));
    };
    column->Add(new Label(&dialog, tr("Rating {0}", progress.rating.value), TextStyle::title));
    if (std::vector<int> ratings = progress.earlier_ratings; !ratings.empty()) {
        ratings.push_back(progress.rating.value);
        column->Add(new RatingGraph(&dialog, std::move(ratings)), below(8));
    } else {
        column->Add(new Label(&dialog,
                              tr("It rises as you solve new puzzles, and falls as you fail."),
                              TextStyle::muted),
                    below(4));
    }
    column->Add(theme_table(dialog, book), below(14));
    column->AddSpacer(dialog.FromDIP(10));
    for (const Message& line : describe_progress(book, today)) {
        column->Add(new Label(&dialog, tr(line)), below(4));
    }
    wxButton* close = dialog_button(&dialog, wxID_CANCEL, tr("Close"));
    close->SetDefault();
    column->Add(close, wxSizerFlags().Right().Border(wxTOP, dialog.FromDIP(12)));

    auto* frame = new wxBoxSizer(wxVERTICAL);
    frame->Add(column, wxSizerFlags(1).Expand().Border(wxALL, dialog.FromDIP(16)));
    dialog.SetSizerAndFit(frame);
    dialog.CentreOnParent();
    dialog.ShowModal();
}

} // namespace cinque::gui
