// The finished games of a match, under the lists that filter them.
#pragma once

#include "core/arena/match_session.hpp"

#include <wx/panel.h>

#include <cstdint>
#include <functional>
#include <optional>
#include <vector>

class wxListView;

namespace cinque::gui {

class GameList : public wxPanel {
public:
    using GameAction = std::function<void(std::int64_t number)>;

    // The session must outlive it.
    GameList(wxWindow* parent, const MatchSession& session, bool crosses_and_circles,
             const GameAction& selected, const GameAction& opened);

    // Adds the games that have finished since the last call.
    void update();

private:
    class Rows;

    wxSizer* lay_out_filters();
    void filter_again();
    [[nodiscard]] std::optional<GameSummary> game_in(long row) const;
    [[nodiscard]] wxString cell(long row, long column) const;

    const MatchSession& session_;
    Schedule schedule_;
    bool crosses_and_circles_;
    GameFilter filter_;
    std::size_t games_seen_ = 0;
    std::vector<GameSummary> shown_;
    wxListView* rows_ = nullptr;
};

} // namespace cinque::gui
