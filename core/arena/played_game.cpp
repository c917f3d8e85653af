#include "core/arena/played_game.hpp"

namespace cinque {

Record record_of(const PlayedGame& game, const MatchTerms& terms, const Schedule& schedule) {
    const ScheduledGame scheduled = schedule.game(game.number);
    Record record(terms.plan.size, terms.plan.rule);
    record.header.black = terms.entrants[scheduled.black].name;
    record.header.white = terms.entrants[scheduled.white].name;
    record.header.stated_outcome.result = game.result;
    record.set_property(root_node, "RO", std::to_string(game.number));

    record.reserve(game.moves.size() + 1);
    NodeId node = root_node;
    for (std::size_t index = 0; index < game.moves.size(); ++index) {
        const Stone stone = index % 2 == 0 ? Stone::black : Stone::white;
        node = record.append(node, Move{game.moves[index], stone});
        if (index + 1 == game.opening_length) {
            record.set_comment(node, render(message("The opening ends here.")));
        }
    }
    if (game.forfeit) {
        record.header.stated_outcome.ending =
            game.forfeit->kind == FaultKind::time ? Ending::time : Ending::forfeit;
        record.set_comment(node, render(game.forfeit->reason));
    }
    return record;
}

} // namespace cinque
