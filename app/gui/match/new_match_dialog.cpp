#include "app/gui/match/new_match_dialog.hpp"

#include "app/gui/widgets/controls.hpp"
#include "app/gui/widgets/file_choosers.hpp"
#include "app/gui/widgets/words.hpp"
#include "core/arena/jobs.hpp"
#include "core/game/notation.hpp"
#include "core/text/error.hpp"

#include <algorithm>
#include <array>
#include <thread>
#include <utility>

namespace cinque::gui {
namespace {

// In the order of their lists.
enum ClockItem : std::uint8_t { time_per_move, time_per_game, nodes_per_move };
enum BookItem : std::uint8_t { own_book, no_book, book_from_file };

constexpr std::array usual_amounts{100, 10'000, 20'000};
constexpr int largest_number = 2'000'000'000;

} // namespace

NewMatchDialog::NewMatchDialog(wxWindow* parent, const Catalogue& catalogue, int size, Rule rule,
                               std::function<void(MatchSetup)> start)
    : wxDialog(parent, wxID_ANY, tr("New Match"), wxDefaultPosition, wxDefaultSize,
               wxDEFAULT_DIALOG_STYLE | wxRESIZE_BORDER) {
    const int gap = FromDIP(12);
    auto* columns = new wxBoxSizer(wxHORIZONTAL);
    columns->Add(lay_out_players(catalogue), wxSizerFlags(1).Expand());
    columns->Add(lay_out_terms(size, rule), wxSizerFlags().Border(wxLEFT, 2 * gap));

    problem_ = new WrappedText(this, {}, 2);
    problem_->SetName("match problem");
    problem_->SetFont(GetFont().Bold());
    auto* buttons = new wxStdDialogButtonSizer;
    auto* start_button = new wxButton(this, wxID_OK, tr("Start"));
    start_button->SetDefault();
    buttons->AddButton(start_button);
    buttons->AddButton(new wxButton(this, wxID_CANCEL, tr("Cancel")));
    buttons->Realize();
    start_button->Bind(wxEVT_BUTTON, [this, start = std::move(start)](wxCommandEvent& event) {
        try {
            start(chosen_setup());
            event.Skip();
        } catch (const Error& error) {
            problem_->set_text(tr(error.reason()));
        }
    });

    auto* bottom = new wxBoxSizer(wxHORIZONTAL);
    bottom->Add(problem_, wxSizerFlags(1).Centre().Border(wxLEFT, gap));
    bottom->Add(buttons, wxSizerFlags().Centre());
    auto* all = new wxBoxSizer(wxVERTICAL);
    all->Add(columns, wxSizerFlags(1).Expand().Border(wxALL, gap));
    all->Add(bottom, wxSizerFlags().Expand().Border(wxBOTTOM, gap));
    choose_clock(time_per_move);
    SetSizerAndFit(all);
    CentreOnParent();
}

wxSizer* NewMatchDialog::lay_out_players(const Catalogue& catalogue) {
    const wxSizerFlags below = wxSizerFlags().Border(wxTOP, FromDIP(6));
    const wxSizerFlags wide = wxSizerFlags(below).Expand();
    auto* column = new wxBoxSizer(wxVERTICAL);
    column->Add(new wxStaticText(this, wxID_ANY, tr("Players")));
    players_ = new PlayerRows(this, catalogue);
    column->Add(players_, wxSizerFlags(wide).Proportion(1));
    column->Add(button(this, tr("Add Player"), [this] { players_->add_row(); }), below);
    column->Add(new WrappedText(this, tr("Options follow commas: {0}", "hard,name=New")), wide);
    gauntlet_ = new wxCheckBox(this, wxID_ANY, tr("Only the first player meets the others"));
    column->Add(gauntlet_, below);

    sprt_ = new wxCheckBox(this, wxID_ANY, tr("Stop once the first player's lead is clear (SPRT)"));
    sprt_->Bind(wxEVT_CHECKBOX, [this](wxCommandEvent&) { switch_sprt(); });
    column->Add(sprt_, below);
    auto* bounds = new wxBoxSizer(wxHORIZONTAL);
    const auto add_bound = [&](const wxString& label, int elo) {
        const wxSizerFlags flags = wxSizerFlags().Centre().Border(wxRIGHT, FromDIP(8));
        bounds->Add(new wxStaticText(this, wxID_ANY, label), flags);
        wxSpinCtrl* box = number_box(label, -1000, 1000, elo);
        box->Disable();
        bounds->Add(box, flags);
        return box;
    };
    elo0_ = add_bound(tr("Elo if no better"), 0);
    elo1_ = add_bound(tr("Elo if better"), 30);
    column->Add(bounds, below);
    return column;
}

wxSizer* NewMatchDialog::lay_out_terms(int size, Rule rule) {
    form_ = new wxFlexGridSizer(2, FromDIP(wxSize(10, 6)));
    games_ = add_number(tr("Games per pairing"), 1, static_cast<int>(max_match_games),
                        static_cast<int>(MatchPlan().games));
    games_->SetIncrement(2);
    clock_ = add_choice(tr("Clock"), {tr("Time per move"), tr("Time per game"), tr("Node limit")},
                        time_per_move, [this](std::size_t clock) { choose_clock(clock); });
    amount_label_ = add_label({});
    amount_ = number_box({}, 1, largest_number, 1);
    form_->Add(amount_, wxSizerFlags().Expand());
    increment_ = add_number(tr("Increment (ms)"), 0, largest_number, 100);

    std::vector<wxString> sizes;
    for (int lines = min_board_size; lines <= max_board_size; ++lines) {
        sizes.push_back(tr("{0}×{0}", lines));
    }
    size_ = add_choice(tr("Grid"), sizes, static_cast<std::size_t>(size - min_board_size));
    rule_ = add_choice(tr("Rule"), {tr(rule_name(all_rules[0])), tr(rule_name(all_rules[1]))},
                       rule == all_rules[0] ? 0 : 1);
    book_ =
        add_choice(tr("Openings"), {tr("Cinque's balanced book"), tr("None"), tr("From a file…")},
                   own_book, [this](std::size_t book) { choose_book(book); });
    // A busy core halves a player's thinking.
    const int spare_cores = static_cast<int>(std::thread::hardware_concurrency()) / 2;
    jobs_ = add_number(tr("Games at once"), 1, max_jobs, std::clamp(spare_cores, 1, max_jobs));
    seed_ = add_number(tr("Seed"), 0, largest_number, 0);
    return form_;
}

wxStaticText* NewMatchDialog::add_label(const wxString& text) {
    auto* label = new wxStaticText(this, wxID_ANY, text);
    form_->Add(label, wxSizerFlags().CentreVertical());
    return label;
}

wxChoice* NewMatchDialog::add_choice(const wxString& label, const std::vector<wxString>& items,
                                     std::size_t selection,
                                     std::function<void(std::size_t)> chosen) {
    add_label(label);
    wxChoice* control = choice(
        this, label, chosen ? std::move(chosen) : [](std::size_t) {});
    set_items(*control, items, selection);
    form_->Add(control, wxSizerFlags().Expand());
    return control;
}

wxSpinCtrl* NewMatchDialog::number_box(const wxString& name, int minimum, int maximum, int value) {
    auto* box = new wxSpinCtrl(this, wxID_ANY, {}, wxDefaultPosition, wxDefaultSize,
                               wxSP_ARROW_KEYS, minimum, maximum, value);
    set_accessible_name(*box, name);
    return box;
}

wxSpinCtrl* NewMatchDialog::add_number(const wxString& label, int minimum, int maximum, int value) {
    add_label(label);
    wxSpinCtrl* box = number_box(label, minimum, maximum, value);
    form_->Add(box, wxSizerFlags().Expand());
    return box;
}

void NewMatchDialog::choose_clock(std::size_t clock) {
    const std::array labels{tr("Move time (ms)"), tr("Game time (ms)"), tr("Nodes per move")};
    set_label(*amount_label_, labels.at(clock));
    set_accessible_name(*amount_, labels.at(clock));
    amount_->SetValue(usual_amounts.at(clock));
    increment_->Enable(clock == time_per_game);
    Layout();
}

void NewMatchDialog::choose_book(std::size_t book) {
    if (book != book_from_file) {
        openings_ = book == own_book ? default_openings : no_openings;
        book_chosen_ = book;
        return;
    }
    if (const auto file = choose_file_to_open(this, tr("Choose an Opening Book"))) {
        openings_ = to_utf8(*file);
        book_chosen_ = book;
        book_->SetString(book_from_file, tr("{0}…", to_utf8(file->filename())));
    }
    book_->SetSelection(static_cast<int>(book_chosen_));
}

void NewMatchDialog::switch_sprt() {
    const bool wanted = sprt_->IsChecked();
    elo0_->Enable(wanted);
    elo1_->Enable(wanted);
    // The number of games becomes a ceiling. One that the user typed is kept.
    const std::int64_t usual_games = MatchPlan().games;
    if (games_->GetValue() == (wanted ? usual_games : default_sprt_games)) {
        games_->SetValue(static_cast<int>(wanted ? default_sprt_games : usual_games));
    }
}

MatchSetup NewMatchDialog::chosen_setup() const {
    MatchSetup setup{.players = players_->players(), .jobs = jobs_->GetValue()};
    MatchPlan& plan = setup.plan;
    plan.gauntlet = gauntlet_->IsChecked();
    plan.games = games_->GetValue();
    plan.size = min_board_size + size_->GetSelection();
    plan.rule = all_rules.at(static_cast<std::size_t>(rule_->GetSelection()));
    plan.openings = openings_;
    plan.seed = static_cast<std::uint64_t>(seed_->GetValue());
    if (clock_->GetSelection() == time_per_move) {
        plan.limits.move_time = Milliseconds(amount_->GetValue());
    } else if (clock_->GetSelection() == time_per_game) {
        plan.limits.time_left = Milliseconds(amount_->GetValue());
        plan.limits.increment = Milliseconds(increment_->GetValue());
    } else {
        plan.limits.nodes = amount_->GetValue();
    }
    if (sprt_->IsChecked()) {
        plan.sprt = {static_cast<double>(elo0_->GetValue()),
                     static_cast<double>(elo1_->GetValue())};
    }
    return setup;
}

} // namespace cinque::gui
