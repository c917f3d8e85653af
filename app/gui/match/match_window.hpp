// A match as it is played: the live board, the standings, the plot and the finished games.
#pragma once

#include "app/gui/board/board_view.hpp"
#include "app/gui/match/elo_plot.hpp"
#include "app/gui/match/game_list.hpp"
#include "app/gui/match/match_menu.hpp"
#include "app/gui/match/table_view.hpp"
#include "app/gui/widgets/notice_bar.hpp"
#include "core/arena/match_session.hpp"

#include <wx/button.h>
#include <wx/choice.h>
#include <wx/frame.h>
#include <wx/gauge.h>
#include <wx/timer.h>

#include <memory>

namespace cinque::gui {

// Closing it stops the match. The finished games stay in the match's folder.
class MatchWindow : public wxFrame {
public:
    MatchWindow(MatchHost host, std::unique_ptr<MatchSession> session);
    ~MatchWindow() override;

private:
    wxSizer* lay_out_board(wxWindow* panel);
    wxSizer* lay_out_results(wxWindow* panel);
    wxSizer* lay_out_controls(wxWindow* panel);
    wxWindow* plot_page(wxWindow* book);
    wxWindow* games_page(wxWindow* book);
    wxWindow* command_page(wxWindow* book);

    void refresh();
    void show_live_game();
    void show_results();
    void show_phase();
    void open_selected_game();
    void export_results();

    MatchHost host_;
    std::unique_ptr<MatchSession> session_;
    MatchStatus status_;
    wxTimer timer_;
    bool has_named_log_ = false;

    NoticeBar* notices_ = nullptr;
    WrappedText* caption_ = nullptr;
    BoardView* board_ = nullptr;
    TableView* standings_ = nullptr;
    WrappedText* findings_ = nullptr;
    wxChoice* pairing_ = nullptr;
    EloPlot* plot_ = nullptr;
    GameList* games_ = nullptr;
    TableView* cross_table_ = nullptr; // With three or more players.
    wxGauge* gauge_ = nullptr;
    WrappedText* progress_ = nullptr;
    wxButton* pause_ = nullptr;
    wxButton* stop_ = nullptr;
};

} // namespace cinque::gui
