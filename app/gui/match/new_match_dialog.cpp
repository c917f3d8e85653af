#include "app/gui/match/new_match_dialog.hpp"

#include "app/gui/widgets/controls.hpp"
#include "app/gui/widgets/dialogs.hpp"
#include "app/gui/widgets/label.hpp"
#include "app/gui/widgets/words.hpp"
#include "core/arena/entries.hpp"
#include "core/arena/folder/past_matches.hpp"
#include "core/text/error.hpp"

#include <wx/datetime.h>

#include <algorithm>
#include <thread>
#include <utility>

namespace cinque::gui {
namespace {

MatchForm first_form(int size, Rule rule) {
    // A busy core halves a player's thinking.
    const int spare_cores = static_cast<int>(std::thread::hardware_concurrency()) / 2;
    return {.plan = {.size = size, .rule = rule}, .jobs = std::max(spare_cores, 1)};
}

bool confirm_leaving_out(wxWindow* parent, const std::vector<LeftOut>& left_out) {
    constexpr std::size_t most_shown = 8;
    std::vector<Message> reasons;
    for (std::size_t index = 0; index < std::min(left_out.size(), most_shown); ++index) {
        reasons.push_back(left_out[index].reason);
    }
    if (left_out.size() > most_shown) {
        reasons.push_back(message("Not listed: {0}", left_out.size() - most_shown));
    }
    return confirm(
        parent,
        tr(plural_message("{0} player does not start. Play without it?",
                          "{0} players do not start. Play without them?", left_out.size())),
        tr(reasons, '\n', false), tr("Leave Out"));
}

} // namespace

NewMatchDialog::NewMatchDialog(wxWindow* parent, Executor& executor, const Catalogue& catalogue,
                               int size, Rule rule)
    : wxDialog(parent, wxID_ANY, tr("New Match"), wxDefaultPosition, wxDefaultSize,
               wxDEFAULT_DIALOG_STYLE | wxRESIZE_BORDER),
      catalogue_(catalogue),
      task_(executor, [this](const Message& reason) { show_problem(reason); }) {
    const int gap = FromDIP(12);
    Message problem;
    form_ = remembered_form(first_form(size, rule), catalogue_, problem);
    auto* left = new wxBoxSizer(wxVERTICAL);
    left->Add(heading(this, tr("Players")), wxSizerFlags().Border(wxBOTTOM, gap / 2));
    players_ = new EntryList(this, executor, catalogue_, form_.entries,
                             [this](const Message& text) { status_->set_text(tr(text)); });
    left->Add(players_, wxSizerFlags(1).Expand());
    left->Add(terms_.lay_out_format(form_.plan));
    auto* columns = new wxBoxSizer(wxHORIZONTAL);
    columns->Add(left, wxSizerFlags(1).Expand());
    columns->Add(terms_.lay_out_fields(form_), wxSizerFlags().Border(wxLEFT, 2 * gap));

    status_ = new WrappedText(this, tr(problem), 2, TextStyle::strong);
    status_->SetName("match problem");
    auto* bottom = new wxBoxSizer(wxHORIZONTAL);
    bottom->Add(status_, wxSizerFlags(1).Centre().Border(wxLEFT, gap));
    bottom->Add(ok_cancel(*this, tr("Start")), wxSizerFlags().Centre());
    Bind(
        wxEVT_BUTTON, [this](wxCommandEvent&) { try_players(); }, wxID_OK);
    auto* all = new wxBoxSizer(wxVERTICAL);
    all->Add(columns, wxSizerFlags(1).Expand().Border(wxALL, gap));
    all->Add(bottom, wxSizerFlags().Expand().Border(wxBOTTOM, gap));
    SetSizerAndFit(all);
    CentreOnParent();
}

std::optional<LoadedMatch> NewMatchDialog::ask() {
    ShowModal();
    task_.cancel();
    return std::exchange(loaded_, std::nullopt);
}

void NewMatchDialog::try_players() {
    if (players_->is_searching()) {
        return; // The status says so, and the folder's players must not be missed.
    }
    form_ = terms_.read();
    form_.entries = players_->entries();
    show_progress(message("Starting the players…"));
    task_.run(
        [form = form_, catalogue = catalogue_](const StopSignal& stop) {
            MatchSetup setup{.plan = form.plan, .jobs = form.jobs, .title = form.title};
            check_plan(form.plan, form.ticked().size());
            const auto resolve = [&](const std::string& entry) {
                return resolve_entry(entry, catalogue, &stop);
            };
            enter_those_that_start(setup, form.ticked(), resolve, &stop);
            return setup;
        },
        [this](const MatchSetup& setup) {
            if (setup.left_out.empty() || confirm_leaving_out(this, setup.left_out)) {
                load(setup);
            } else {
                show_problem(setup.left_out.front().reason);
            }
        });
}

void NewMatchDialog::load(const MatchSetup& setup) {
    const std::string now = from_wx(wxDateTime::Now().Format("%Y-%m-%d-%H%M%S"));
    task_.run(
        [setup, now, form = form_](const StopSignal&) {
            MatchSetup placed = setup;
            placed.folder = unused_match_folder(now);
            LoadedMatch loaded = load_match_to_play(std::move(placed));
            try {
                remember_form(form);
            } catch (const Error& error) {
                loaded.notes.push_back(error.reason());
            }
            return loaded;
        },
        [this](LoadedMatch loaded) {
            loaded_ = std::move(loaded);
            EndModal(wxID_OK);
        });
}

void NewMatchDialog::show_progress(const Message& text) {
    status_->set_text(tr(text));
    FindWindow(wxID_OK)->Disable();
}

void NewMatchDialog::show_problem(const Message& reason) {
    status_->set_text(tr(reason));
    FindWindow(wxID_OK)->Enable();
}

} // namespace cinque::gui
