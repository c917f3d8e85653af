#include "app/gui/match/match_window.hpp"

#include "app/gui/match/export.hpp"
#include "app/gui/widgets/controls.hpp"
#include "app/gui/widgets/menu_bar.hpp"
#include "app/gui/widgets/words.hpp"
#include "core/text/error.hpp"

#include <wx/sizer.h>

#include <algorithm>
#include <utility>

namespace cinque::gui {
namespace {

constexpr Milliseconds refresh_interval{100};
constexpr int gauge_steps = 1000;
constexpr const char* failure_topic = "failure";

Message progress_text(const MatchStatus& status) {
    const std::int64_t games = status.results.games();
    const std::int64_t scheduled = status.results.scheduled;
    switch (status.phase) {
    case MatchPhase::starting:
        return message("Starting the players…");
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

} // namespace

MatchWindow::MatchWindow(MatchHost host, const LoadedMatch& loaded, const Catalogue& catalogue)
    : wxFrame(host.parent, wxID_ANY, tr(title_of(loaded.results.terms))), host_(std::move(host)),
      session_(executor_, loaded, catalogue), status_(session_.status()), next_refresh_(executor_),
      export_(executor_, [this](const Message& reason) {
          notices_->post({tr(reason), {}, "export"});
      }) {
    if (const auto* main = wxDynamicCast(wxGetTopLevelParent(host_.parent), wxTopLevelWindow)) {
        SetIcons(main->GetIcons());
    }
    give_own_menus(*this);
    SetMinSize(size_on_screen(*this, {900, 600}));
    SetSize(size_on_screen(*this, {1260, 760}));
    const int gap = FromDIP(10);
    auto* panel = new wxPanel(this, wxID_ANY, wxDefaultPosition, GetClientSize());
    notices_ = new NoticeBar(panel);
    auto* all = new wxBoxSizer(wxVERTICAL);
    all->Add(notices_, wxSizerFlags().Expand());
    all->Add(lay_out_columns(panel), wxSizerFlags(1).Expand().Border(wxALL, gap));
    all->Add(lay_out_controls(panel), wxSizerFlags().Expand().Border(wxALL & ~wxTOP, gap));
    panel->SetSizer(all);
    panel->Layout();
    CentreOnScreen();

    for (const Message& note : loaded.notes) {
        notices_->post({tr(note)});
    }
    show_results();
    refresh();
    if (const std::optional<GameSummary> first = session_.feed().summary(0);
        first && !loaded.match) {
        with_game(first->number, [this](PlayedGame game) { viewer_->replay(std::move(game)); });
    }
}

MatchWindow::~MatchWindow() {
    DestroyChildren(); // They read from the session.
}

wxSizer* MatchWindow::lay_out_columns(wxWindow* panel) {
    viewer_ = new GameViewer(panel, *host_.theme, session_.terms());
    viewer_->SetMinSize({FromDIP(360), -1});
    const auto show_game = [this](std::int64_t number) {
        with_game(number, [this](PlayedGame game) { viewer_->replay(std::move(game)); });
    };
    const auto open_game = [this](std::int64_t number) {
        with_game(number, [this](const PlayedGame& game) {
            host_.open_game(record_of(game, session_.terms(), Schedule(session_.terms())));
        });
    };
    const auto failed = [this](const Message& reason) { notices_->post({tr(reason)}); };
    results_ =
        new ResultsView(panel, session_, host_.theme->on_paper, {show_game, open_game, failed});
    auto* columns = new wxBoxSizer(wxHORIZONTAL);
    columns->Add(viewer_, wxSizerFlags(1).Expand());
    columns->Add(results_, wxSizerFlags(2).Expand().Border(wxLEFT, FromDIP(10)));
    return columns;
}

wxSizer* MatchWindow::lay_out_controls(wxWindow* panel) {
    gauge_ = new wxGauge(panel, wxID_ANY, gauge_steps, wxDefaultPosition, {FromDIP(180), -1});
    set_accessible_name(*gauge_, tr("Progress"));
    progress_ = new WrappedText(panel);
    progress_->SetName("match progress");
    pause_ = button(panel, tr("Resume"), [this] {
        if (status_.phase == MatchPhase::playing) {
            session_.pause();
        } else {
            status_.failure = {};
            notices_->withdraw(failure_topic);
            session_.resume();
            viewer_->follow_live();
        }
        refresh();
    });
    stop_ = button(panel, tr("Stop"), [this] {
        session_.stop();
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

void MatchWindow::refresh() {
    const MatchStatus before = std::exchange(status_, session_.status());
    viewer_->show_live(session_.feed().live_game(),
                       status_.phase == MatchPhase::playing || status_.phase == MatchPhase::paused);
    if (status_.results.games() != before.results.games()) {
        show_results();
    }
    if (before.failure.empty() && !status_.failure.empty()) {
        notices_->post({tr(status_.failure), {}, failure_topic});
    }
    show_phase();
    if (status_.phase != MatchPhase::complete && status_.phase != MatchPhase::stopped) {
        next_refresh_.start(refresh_interval, [this] { refresh(); });
    }
}

void MatchWindow::show_results() {
    const MatchResults& results = status_.results;
    results_->show(results);
    const auto has_forfeited = [](const Standing& player) { return player.forfeits() > 0; };
    if (!has_named_log_ && std::ranges::any_of(results.standings, has_forfeited)) {
        has_named_log_ = true;
        notices_->post({tr("The forfeits and the players' logs are kept in {0}.",
                           to_utf8(forfeit_log_of(session_.folder())))});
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

void MatchWindow::with_game(std::int64_t number, const std::function<void(PlayedGame)>& action) {
    try {
        action(session_.game(number));
    } catch (const Error& error) {
        notices_->post({tr(error.reason())});
    }
}

void MatchWindow::export_results() {
    if (const std::optional<Path> file = choose_export_file(this)) {
        export_.run(
            [folder = session_.folder(), file = *file,
             wording = window_wording(false)](const StopSignal&) {
                export_match(folder, file, wording);
                return message("Saved {0}.", to_utf8(file));
            },
            [this](const Message& saved) {
                notices_->post({tr(saved), {}, "export"});
            });
    }
}

} // namespace cinque::gui
