#include "core/arena/game_filter.hpp"

namespace cinque {

std::vector<Message> game_kind_names() {
    return {message("All results"), message("Wins"), message("Losses"), message("Draws"),
            message("Forfeits")};
}

bool GameFilter::accepts(const GameSummary& game, const Schedule& schedule) const {
    const ScheduledGame seats = game.seats(schedule);
    const auto takes_part = [&](std::optional<std::size_t> entrant) {
        return !entrant || entrant == seats.black || entrant == seats.white;
    };
    if (!takes_part(player) || !takes_part(opponent)) {
        return false;
    }
    const Stone won = winner(game.result);
    const auto beat = [&](std::optional<std::size_t> victor, std::optional<std::size_t> loser) {
        return won != Stone::none && (!victor || victor == seats.entrant_with(won)) &&
               loser != seats.entrant_with(won);
    };
    switch (kind) {
    case GameKind::wins:
        return beat(player, opponent);
    case GameKind::losses:
        return beat(opponent, player);
    case GameKind::draws:
        return won == Stone::none;
    case GameKind::forfeits:
        return game.forfeit.has_value();
    case GameKind::all:
        break;
    }
    return true;
}

} // namespace cinque
