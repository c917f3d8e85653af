// A match as it is played: a game beside the results, above the progress and the controls.
#pragma once

#include "app/gui/match/game_viewer.hpp"
#include "app/gui/match/match_menu.hpp"
#include "app/gui/match/results_view.hpp"
#include "app/gui/widgets/notice_bar.hpp"
#include "app/gui/widgets/thread_executor.hpp"
#include "core/arena/match_session.hpp"
#include "core/tasks/timer.hpp"

#include <wx/button.h>
#include <wx/frame.h>
#include <wx/gauge.h>

#include <cstdint>
#include <functional>

namespace cinque::gui {

// Closing it stops the match. The finished games stay in the match's folder.
class MatchWindow : public wxFrame {
public:
    MatchWindow(MatchHost host, const LoadedMatch& loaded, const Catalogue& catalogue);
    ~MatchWindow() override;

private:
    wxSizer* lay_out_columns(wxWindow* panel);
    wxSizer* lay_out_controls(wxWindow* panel);

    void refresh();
    void show_results();
    void show_phase();
    void with_game(std::int64_t number, const std::function<void(PlayedGame)>& action);
    void export_results();

    MatchHost host_;
    // Its own, since the main window waits for all of its work before its children close.
    ThreadExecutor executor_;
    MatchSession session_;
    MatchStatus status_;
    Timer next_refresh_;
    BackgroundTask export_;
    bool has_named_log_ = false;

    NoticeBar* notices_ = nullptr;
    GameViewer* viewer_ = nullptr;
    ResultsView* results_ = nullptr;
    wxGauge* gauge_ = nullptr;
    WrappedText* progress_ = nullptr;
    wxButton* pause_ = nullptr;
    wxButton* stop_ = nullptr;
};

} // namespace cinque::gui
