#include "app/gui/match/match_window.hpp"

#include "app/gui/match/export.hpp"
#include "app/gui/widgets/clipboard.hpp"
#include "app/gui/widgets/controls.hpp"
#include "app/gui/widgets/words.hpp"
#include "core/system/process/command_line.hpp"
#include "core/text/error.hpp"

#include <wx/notebook.h>
#include <wx/sizer.h>
#include <wx/textctrl.h>

#include <algorithm>
#include <utility>

namespace cinque::gui {
namespace {

constexpr int refresh_interval_ms = 100;
constexpr int gauge_steps = 1000;
constexpr const char* failure_topic = "failure";

Message pairing_name(const MatchResults& results, const Encounter& pairing) {
    return message("{0} against {1}", results.standings[pairing.first].name,
                   results.standings[pairing.second].name);
}

Message progress_text(const MatchStatus& status) {
    const std::int64_t games = status.results.games();
    const std::int64_t scheduled = status.results.scheduled;
    switch (status.phase) {
    case MatchPhase::playing:
        return status.time_left.empty()
                   ? message("{0} of {1} games", games, scheduled)
                   : message("{0} of {1} games, {2}", games, scheduled, status.time_left);
    case MatchPhase::paused:
        return message("Paused after {0} of {1} games", games, scheduled);
    case MatchPhase::stopping:
        return message("Stopping…");
    case MatchPhase::stopped:
        return message("Stopped after {0} of {1} games", games, scheduled);
    case MatchPhase::complete:
        break;
    }
    return plural_message("Finished after {0} game", "Finished after {0} games", games);
}

// A page whose `content` fills it, above a row with `below`.
wxWindow* fill_page(wxWindow* page, wxWindow* content, wxWindow* below) {
    auto* column = new wxBoxSizer(wxVERTICAL);
    column->Add(content, wxSizerFlags(1).Expand());
    column->Add(below, wxSizerFlags().Border());
    page->SetSizer(column);
    return page;
}

} // namespace

MatchWindow::MatchWindow(MatchHost host, std::unique_ptr<MatchSession> session)
    : wxFrame(host.parent, wxID_ANY, {}), host_(std::move(host)), session_(std::move(session)),
      status_(session_->status()), timer_(this) {
    const MatchResults& results = status_.results;
    SetTitle(results.standings.size() == 2
                 ? tr("Match: {0}", pairing_name(results, results.pairings.front()))
                 : tr("Tournament"));
    if (const auto* main = wxDynamicCast(wxGetTopLevelParent(host_.parent), wxTopLevelWindow)) {
        SetIcons(main->GetIcons());
    }
    SetMinSize(size_on_screen(*this, {720, 480}));
    SetSize(size_on_screen(*this, {1080, 660}));
    const int gap = FromDIP(10);
    auto* panel = new wxPanel(this, wxID_ANY, wxDefaultPosition, GetClientSize());
    notices_ = new NoticeBar(panel);
    auto* columns = new wxBoxSizer(wxHORIZONTAL);
    columns->Add(lay_out_board(panel), wxSizerFlags(2).Expand());
    columns->Add(lay_out_results(panel), wxSizerFlags(3).Expand().Border(wxLEFT, gap));
    auto* all = new wxBoxSizer(wxVERTICAL);
    all->Add(notices_, wxSizerFlags().Expand());
    all->Add(columns, wxSizerFlags(1).Expand().Border(wxALL, gap));
    all->Add(lay_out_controls(panel), wxSizerFlags().Expand().Border(wxALL & ~wxTOP, gap));
    panel->SetSizer(all);
    panel->Layout();
    CentreOnScreen();

    Bind(wxEVT_TIMER, [this](wxTimerEvent&) { refresh(); });
    show_results();
    show_phase();
    timer_.Start(refresh_interval_ms);
}

MatchWindow::~MatchWindow() {
    timer_.Stop();
    DestroyChildren(); // The list of games reads from the session.
}

wxSizer* MatchWindow::lay_out_board(wxWindow* panel) {
    caption_ = new WrappedText(panel);
    board_ = new BoardView(panel, *host_.theme);
    board_->show({.size = status_.results.terms.plan.size});
    set_accessible_name(*board_, tr("Live game"));
    auto* column = new wxBoxSizer(wxVERTICAL);
    column->Add(caption_, wxSizerFlags().Expand().Border(wxBOTTOM));
    column->Add(board_, wxSizerFlags(1).Expand());
    return column;
}

wxSizer* MatchWindow::lay_out_results(wxWindow* panel) {
    const int players = static_cast<int>(status_.results.standings.size());
    standings_ = new TableView(panel, tr("Standings"), host_.theme->on_paper);
    standings_->SetMinSize({-1, (std::min(players, 6) + 2) * (GetCharHeight() + FromDIP(6))});
    findings_ = new WrappedText(panel, {}, players == 2 ? 3 : 1);
    auto* book = new wxNotebook(panel, wxID_ANY, wxDefaultPosition, GetClientSize() / 2);
    set_accessible_name(*book, tr("Details"));
    book->AddPage(plot_page(book), tr("Elo Difference"));
    book->AddPage(games_page(book), tr("Games"));
    if (players > 2) {
        cross_table_ = new TableView(book, tr("Cross Table"), host_.theme->on_paper);
        book->AddPage(cross_table_, tr("Cross Table"));
    }
    book->AddPage(command_page(book), tr("Command Line"));
    book->SetMinSize(FromDIP(wxSize(300, 160)));
    auto* column = new wxBoxSizer(wxVERTICAL);
    column->Add(standings_, wxSizerFlags().Expand());
    column->Add(findings_, wxSizerFlags().Expand().Border(wxTOP | wxBOTTOM, FromDIP(8)));
    column->Add(book, wxSizerFlags(1).Expand());
    return column;
}

wxSizer* MatchWindow::lay_out_controls(wxWindow* panel) {
    gauge_ = new wxGauge(panel, wxID_ANY, gauge_steps, wxDefaultPosition, {FromDIP(180), -1});
    set_accessible_name(*gauge_, tr("Progress"));
    progress_ = new WrappedText(panel);
    progress_->SetName("match progress");
    pause_ = button(panel, tr("Resume"), [this] {
        if (status_.phase == MatchPhase::playing) {
            session_->pause();
        } else {
            status_.failure = {};
            notices_->withdraw(failure_topic);
            session_->resume();
        }
        refresh();
    });
    stop_ = button(panel, tr("Stop"), [this] {
        session_->stop();
        refresh();
    });
    const wxSizerFlags next = wxSizerFlags().Centre().Border(wxLEFT, FromDIP(8));
    auto* row = new wxBoxSizer(wxHORIZONTAL);
    row->Add(gauge_, wxSizerFlags().Centre());
    row->Add(progress_, wxSizerFlags(next).Proportion(1));
    row->Add(pause_, next);
    row->Add(stop_, next);
    row->Add(button(panel, tr("Export…"), [this] { export_results(); }), next);
    return row;
}

wxWindow* MatchWindow::plot_page(wxWindow* book) {
    auto* page = new wxPanel(book);
    plot_ = new EloPlot(page);
    pairing_ = choice(page, tr("Pairing"),
                      [this](std::size_t pairing) { plot_->show(session_->curve(pairing)); });
    std::vector<wxString> names;
    names.reserve(status_.results.pairings.size());
    for (const PairingResult& pairing : status_.results.pairings) {
        names.push_back(tr(pairing_name(status_.results, pairing)));
    }
    set_items(*pairing_, names, 0);
    pairing_->Show(names.size() > 1);
    return fill_page(page, plot_, pairing_);
}

wxWindow* MatchWindow::games_page(wxWindow* book) {
    auto* page = new wxPanel(book);
    games_ = new GameList(page, *session_, status_.results.terms, host_.theme->on_paper);
    games_->Bind(wxEVT_LIST_ITEM_ACTIVATED, [this](wxListEvent&) { open_selected_game(); });
    wxButton* open = button(page, tr("Open on the Board"), [this] { open_selected_game(); });
    open->Bind(wxEVT_UPDATE_UI,
               [this](wxUpdateUIEvent& event) { event.Enable(games_->GetFirstSelected() >= 0); });
    return fill_page(page, games_, open);
}

wxWindow* MatchWindow::command_page(wxWindow* book) {
    auto* page = new wxPanel(book);
    const wxString line = to_wx("cinque-cli " + join_command_line(session_->arguments()));
    auto* text = new wxTextCtrl(page, wxID_ANY, line, wxDefaultPosition, wxDefaultSize,
                                wxTE_MULTILINE | wxTE_READONLY);
    text->SetFont(wxFontInfo(GetFont().GetFractionalPointSize()).Family(wxFONTFAMILY_TELETYPE));
    set_accessible_name(*text, tr("Equivalent command"));
    const auto copy = [this, line] {
        try {
            copy_text(from_wx(line));
        } catch (const Error& error) {
            notices_->post({tr(error.reason())});
        }
    };
    return fill_page(page, text, button(page, tr("Copy"), copy));
}

void MatchWindow::refresh() {
    const MatchStatus before = std::exchange(status_, session_->status());
    show_live_game();
    if (status_.results.games() != before.results.games()) {
        show_results();
    }
    if (before.failure.empty() && !status_.failure.empty()) {
        notices_->post({tr(status_.failure), {}, failure_topic});
    }
    show_phase();
    if (status_.phase == MatchPhase::complete) {
        timer_.Stop();
    }
}

void MatchWindow::show_live_game() {
    const std::optional<LiveGame> live = session_->live_game();
    if (!live) {
        return;
    }
    const std::vector<Standing>& players = status_.results.standings;
    caption_->set_text(tr(message("Game {0}: {1} ({2}) against {3} ({4})", live->scheduled.number,
                                  players[live->scheduled.black].name, Stone::black,
                                  players[live->scheduled.white].name, Stone::white),
                          host_.theme->on_paper));
    board_->show(scene_of(live->game));
}

void MatchWindow::show_results() {
    const MatchResults& results = status_.results;
    standings_->show(standings_table(results));
    if (cross_table_ != nullptr) {
        cross_table_->show(cross_table(results));
    }
    std::vector<Message> sentences = findings(results);
    for (const Message& warning : warnings(results)) {
        sentences.push_back(warning);
    }
    wxString text = tr(sentences, '\n', host_.theme->on_paper);
    findings_->set_text(text);
    plot_->show(session_->curve(static_cast<std::size_t>(pairing_->GetSelection())));
    games_->show_games(results.games());
    const auto has_forfeited = [](const Standing& player) { return player.forfeits() > 0; };
    if (!has_named_log_ && std::ranges::any_of(results.standings, has_forfeited)) {
        has_named_log_ = true;
        notices_->post({tr("The forfeits and the players' logs are kept in {0}.",
                           to_utf8(forfeit_log_of(session_->folder())))});
    }
}

void MatchWindow::show_phase() {
    const MatchPhase phase = status_.phase;
    const MatchResults& results = status_.results;
    gauge_->SetValue(results.is_complete()
                         ? gauge_steps
                         : static_cast<int>(gauge_steps * results.games() / results.scheduled));
    progress_->set_text(tr(progress_text(status_)));
    const bool can_resume = phase == MatchPhase::paused || phase == MatchPhase::stopped;
    set_label(*pause_, can_resume ? tr("Resume") : tr("Pause"));
    pause_->Enable(can_resume || phase == MatchPhase::playing);
    stop_->Enable(phase == MatchPhase::playing || phase == MatchPhase::paused);
}

void MatchWindow::open_selected_game() {
    try {
        if (const std::optional<std::int64_t> number = games_->selected_game()) {
            host_.open_game(session_->record(*number));
        }
    } catch (const Error& error) {
        notices_->post({tr(error.reason())});
    }
}

void MatchWindow::export_results() {
    try {
        if (const std::optional<Path> file = ask_and_export(this, session_->folder())) {
            notices_->post({tr("Saved {0}.", to_utf8(*file)), {}, "export"});
        }
    } catch (const Error& error) {
        notices_->post({tr(error.reason()), {}, "export"});
    }
}

} // namespace cinque::gui
