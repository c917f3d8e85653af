// The finished games of a match. It holds no rows of its own, so any number will do.
#pragma once

#include "core/arena/match_session.hpp"

#include <wx/listctrl.h>

#include <optional>

namespace cinque::gui {

class GameList : public wxListView {
public:
    GameList(wxWindow* parent, const MatchSession& session, const MatchTerms& terms,
             bool crosses_and_circles);

    void show_games(std::int64_t count);
    [[nodiscard]] std::optional<std::int64_t> selected_game() const;

private:
    [[nodiscard]] wxString OnGetItemText(long row, long column) const override;

    const MatchSession& session_;
    std::vector<Entrant> entrants_;
    Schedule schedule_;
    bool crosses_and_circles_;
};

} // namespace cinque::gui
