#include "app/gui/match/terms_form.hpp"

#include "app/gui/widgets/controls.hpp"
#include "app/gui/widgets/file_choosers.hpp"
#include "app/gui/widgets/words.hpp"
#include "core/arena/jobs.hpp"
#include "core/game/rules.hpp"
#include "core/text/strings.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

namespace cinque::gui {
namespace {

// In the order of their lists.
enum ClockItem : std::uint8_t { time_per_move, time_per_game, nodes_per_move };
enum BookItem : std::uint8_t { own_book, no_book, swap2_openings, book_from_file };

constexpr std::array usual_amounts{100, 10'000, 20'000};
constexpr int largest_number = 2'000'000'000;
constexpr auto bytes_per_megabyte = static_cast<std::int64_t>(mebibyte);

} // namespace

wxSizer* TermsForm::lay_out_format(const MatchPlan& plan) {
    const wxSizerFlags below = wxSizerFlags().Border(wxTOP, dialog_->FromDIP(6));
    auto* column = new wxBoxSizer(wxVERTICAL);
    gauntlet_ = new wxCheckBox(dialog_, wxID_ANY, tr("Only the first player meets the others"));
    gauntlet_->SetValue(plan.gauntlet);
    column->Add(gauntlet_, below);
    sprt_ =
        new wxCheckBox(dialog_, wxID_ANY, tr("Stop once the first player's lead is clear (SPRT)"));
    sprt_->SetValue(plan.sprt.has_value());
    sprt_->Bind(wxEVT_CHECKBOX, [this](wxCommandEvent&) { switch_sprt(); });
    column->Add(sprt_, below);
    auto* bounds = new wxFlexGridSizer(2, dialog_->FromDIP(wxSize(10, 6)));
    const auto add_bound = [&](const wxString& label, double elo) {
        bounds->Add(new wxStaticText(dialog_, wxID_ANY, label), wxSizerFlags().CentreVertical());
        wxSpinCtrl* box = number_box(label, -1000, 1000, std::llround(elo));
        box->Enable(plan.sprt.has_value());
        bounds->Add(box);
        return box;
    };
    const Sprt test = plan.sprt.value_or(Sprt{0, 30});
    elo0_ = add_bound(tr("Logistic Elo if no better"), test.elo0);
    elo1_ = add_bound(tr("Logistic Elo if better"), test.elo1);
    column->Add(bounds, below);
    return column;
}

wxSizer* TermsForm::lay_out_fields(const MatchForm& form) {
    const MatchPlan& plan = form.plan;
    fields_ = new wxFlexGridSizer(2, dialog_->FromDIP(wxSize(10, 6)));
    add_label(tr("Title"));
    title_ = new wxTextCtrl(dialog_, wxID_ANY, to_wx(form.title));
    set_accessible_name(*title_, tr("Title"));
    fields_->Add(title_, wxSizerFlags().Expand());
    games_ = add_number(tr("Games per pairing"), 1, max_match_games, plan.games);
    games_->SetIncrement(2);
    title_->SetMinSize({-1, games_->GetBestSize().y});
    add_clock(plan.limits);
    memory_ = add_number(tr("Memory (MB, 0 for any)"), 0, 1'000'000,
                         plan.limits.memory_bytes.value_or(0) / bytes_per_megabyte);

    std::vector<wxString> sizes;
    for (int lines = min_board_size; lines <= max_board_size; ++lines) {
        sizes.push_back(tr("{0}×{0}", lines));
    }
    size_ = add_choice(tr("Grid"), sizes, static_cast<std::size_t>(plan.size - min_board_size));
    std::vector<wxString> rules;
    for (const Message& name : rule_names()) {
        rules.push_back(tr(name));
    }
    rule_ = add_choice(tr("Rule"), rules, rule_index(plan.rule));
    book_ = add_choice(tr("Openings"),
                       {tr("Cinque's balanced book"), tr("None"), tr("Swap2"), tr("From a file…")},
                       own_book, [this](std::size_t book) { choose_book(book); });
    openings_ = plan.openings;
    opening_rule_ = plan.opening_rule;
    show_book();
    jobs_ = add_number(tr("Games at once"), 1, max_jobs, form.jobs);
    seed_ = add_number(tr("Seed"), 0, largest_number, static_cast<std::int64_t>(plan.seed));
    return fields_;
}

void TermsForm::add_clock(const Limits& limits) {
    const ClockItem timed = limits.time_left ? time_per_game : time_per_move;
    const ClockItem clock = limits.nodes ? nodes_per_move : timed;
    clock_ = add_choice(tr("Clock"), {tr("Time per move"), tr("Time per game"), tr("Node limit")},
                        clock, [this](std::size_t chosen) { choose_clock(chosen); });
    amount_label_ = add_label({});
    amount_ = number_box({}, 1, largest_number, 1);
    fields_->Add(amount_, wxSizerFlags().Expand());
    increment_ = add_number(tr("Increment (ms)"), 0, largest_number,
                            limits.time_left ? limits.increment.count() : 100);
    choose_clock(clock);
    const Milliseconds time =
        limits.time_left.value_or(limits.move_time.value_or(move_time_with_clock));
    amount_->SetValue(static_cast<int>(
        std::min<std::int64_t>(limits.nodes.value_or(time.count()), largest_number)));
}

wxStaticText* TermsForm::add_label(const wxString& text) {
    auto* label = new wxStaticText(dialog_, wxID_ANY, text);
    fields_->Add(label, wxSizerFlags().CentreVertical());
    return label;
}

wxChoice* TermsForm::add_choice(const wxString& label, const std::vector<wxString>& items,
                                std::size_t selection, std::function<void(std::size_t)> chosen) {
    add_label(label);
    wxChoice* control = choice(
        dialog_, label, chosen ? std::move(chosen) : [](std::size_t) {});
    set_items(*control, items, selection);
    fields_->Add(control, wxSizerFlags().Expand());
    return control;
}

wxSpinCtrl* TermsForm::number_box(const wxString& name, int minimum, std::int64_t maximum,
                                  std::int64_t value) {
    auto* box = new wxSpinCtrl(dialog_, wxID_ANY, {}, wxDefaultPosition, wxDefaultSize,
                               wxSP_ARROW_KEYS, minimum, static_cast<int>(maximum),
                               static_cast<int>(std::clamp<std::int64_t>(value, minimum, maximum)));
    set_accessible_name(*box, name);
    return box;
}

wxSpinCtrl* TermsForm::add_number(const wxString& label, int minimum, std::int64_t maximum,
                                  std::int64_t value) {
    add_label(label);
    wxSpinCtrl* box = number_box(label, minimum, maximum, value);
    fields_->Add(box, wxSizerFlags().Expand());
    return box;
}

void TermsForm::choose_clock(std::size_t clock) {
    const std::array labels{tr("Move time (ms)"), tr("Game time (ms)"), tr("Nodes per move")};
    set_label(*amount_label_, labels.at(clock));
    set_accessible_name(*amount_, labels.at(clock));
    amount_->SetValue(usual_amounts.at(clock));
    increment_->Enable(clock == time_per_game);
    dialog_->Layout();
}

void TermsForm::choose_book(std::size_t book) {
    if (book != book_from_file) {
        openings_ = book == no_book ? no_openings : default_openings;
        opening_rule_ = book == swap2_openings ? OpeningRule::swap2 : OpeningRule::free;
    } else if (const auto file = choose_file_to_open(dialog_, tr("Choose an Opening Book"))) {
        openings_ = to_utf8(*file);
        opening_rule_ = OpeningRule::free;
    }
    show_book();
}

void TermsForm::show_book() {
    if (opening_rule_ == OpeningRule::swap2) {
        book_->SetSelection(swap2_openings);
    } else if (openings_ == default_openings || openings_ == no_openings) {
        book_->SetSelection(openings_ == default_openings ? own_book : no_book);
    } else {
        book_->SetString(book_from_file, tr("{0}…", to_utf8(to_path(openings_).filename())));
        book_->SetSelection(book_from_file);
    }
}

void TermsForm::switch_sprt() {
    const bool wanted = sprt_->IsChecked();
    elo0_->Enable(wanted);
    elo1_->Enable(wanted);
    // The number of games becomes a ceiling. One that the user typed is kept.
    const std::int64_t usual_games = MatchPlan().games;
    if (games_->GetValue() == (wanted ? usual_games : default_sprt_games)) {
        games_->SetValue(static_cast<int>(wanted ? default_sprt_games : usual_games));
    }
}

MatchForm TermsForm::read() const {
    MatchForm form{.title = std::string(trim(from_wx(title_->GetValue()))),
                   .jobs = jobs_->GetValue()};
    MatchPlan& plan = form.plan;
    plan.gauntlet = gauntlet_->IsChecked();
    plan.games = games_->GetValue();
    plan.size = min_board_size + size_->GetSelection();
    plan.rule = all_rules.at(static_cast<std::size_t>(rule_->GetSelection()));
    plan.openings = openings_;
    plan.opening_rule = opening_rule_;
    plan.seed = static_cast<std::uint64_t>(seed_->GetValue());
    if (clock_->GetSelection() == time_per_move) {
        plan.limits.move_time = Milliseconds(amount_->GetValue());
    } else if (clock_->GetSelection() == time_per_game) {
        plan.limits.time_left = Milliseconds(amount_->GetValue());
        plan.limits.increment = Milliseconds(increment_->GetValue());
    } else {
        plan.limits.nodes = amount_->GetValue();
    }
    if (memory_->GetValue() > 0) {
        plan.limits.memory_bytes = memory_->GetValue() * bytes_per_megabyte;
    }
    if (sprt_->IsChecked()) {
        plan.sprt = {static_cast<double>(elo0_->GetValue()),
                     static_cast<double>(elo1_->GetValue())};
    }
    return form;
}

} // namespace cinque::gui
