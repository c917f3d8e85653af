#include "app/gui/match/game_list.hpp"

#include "app/gui/widgets/controls.hpp"
#include "app/gui/widgets/words.hpp"
#include "core/arena/report/findings.hpp"

#include <array>

namespace cinque::gui {
namespace {

Message outcome_of(const GameSummary& game) {
    const Stone won = winner(game.result);
    if (won == Stone::none) {
        return message("Draw");
    }
    return game.forfeit ? message("{0} forfeits: {1}", opponent(won), fault_name(*game.forfeit))
                        : message("{0} wins", won);
}

} // namespace

GameList::GameList(wxWindow* parent, const MatchSession& session, const MatchTerms& terms,
                   bool crosses_and_circles)
    : wxListView(parent, wxID_ANY, wxDefaultPosition, parent->FromDIP(wxSize(300, 100)),
                 wxLC_REPORT | wxLC_VIRTUAL | wxLC_SINGLE_SEL),
      session_(session), entrants_(terms.entrants), schedule_(terms),
      crosses_and_circles_(crosses_and_circles) {
    set_accessible_name(*this, tr("Finished games"));
    AppendColumn(tr("Game"), wxLIST_FORMAT_LEFT, FromDIP(64));
    for (const Stone side : {Stone::black, Stone::white}) {
        AppendColumn(tr(message("{0}", side), crosses_and_circles), wxLIST_FORMAT_LEFT,
                     FromDIP(110));
    }
    AppendColumn(tr("Moves"), wxLIST_FORMAT_LEFT, FromDIP(64));
    AppendColumn(tr("Result"), wxLIST_FORMAT_LEFT, FromDIP(200));
}

void GameList::show_games(std::int64_t count) {
    if (count != GetItemCount()) {
        SetItemCount(static_cast<long>(count));
        Refresh();
    }
}

std::optional<std::int64_t> GameList::selected_game() const {
    const long row = GetFirstSelected();
    const auto game = row < 0 ? std::nullopt : session_.summary(static_cast<std::size_t>(row));
    return game ? std::optional(game->number) : std::nullopt;
}

wxString GameList::OnGetItemText(long row, long column) const {
    const std::optional<GameSummary> game = session_.summary(static_cast<std::size_t>(row));
    if (!game) {
        return {};
    }
    const ScheduledGame scheduled = schedule_.game(game->number);
    const std::array cells{verbatim(std::to_string(game->number)),
                           verbatim(entrants_[scheduled.black].name),
                           verbatim(entrants_[scheduled.white].name),
                           verbatim(std::to_string(game->moves)), outcome_of(*game)};
    return tr(cells.at(static_cast<std::size_t>(column)), crosses_and_circles_);
}

} // namespace cinque::gui
