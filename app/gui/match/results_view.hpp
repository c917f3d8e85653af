// The pages of a match's window: standings, cross table, plot, games and the equivalent command.
#pragma once

#include "app/gui/match/elo_plot.hpp"
#include "app/gui/match/game_list.hpp"
#include "app/gui/match/table_view.hpp"
#include "app/gui/widgets/wrapped_text.hpp"
#include "core/arena/match_session.hpp"

#include <wx/choice.h>
#include <wx/notebook.h>

#include <functional>

namespace cinque::gui {

struct ResultsActions {
    GameList::GameAction game_selected;
    GameList::GameAction game_opened;
    std::function<void(const Message&)> failed;
};

class ResultsView : public wxNotebook {
public:
    // The session must outlive it.
    ResultsView(wxWindow* parent, const MatchSession& session, bool crosses_and_circles,
                const ResultsActions& actions);

    void show(const MatchResults& results);

private:
    wxWindow* standings_page();
    wxWindow* plot_page();
    wxWindow* command_page(const std::function<void(const Message&)>& failed);
    void show_plot();

    const MatchSession& session_;
    std::vector<Pairing> pairings_;
    bool crosses_and_circles_;
    TableView* standings_ = nullptr;
    WrappedText* findings_ = nullptr;
    EloPlot* plot_ = nullptr;
    GameList* games_ = nullptr;
    // These two only with three or more players.
    TableView* cross_table_ = nullptr;
    wxChoice* pairing_ = nullptr;
};

} // namespace cinque::gui
