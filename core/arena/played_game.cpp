#include "core/arena/played_game.hpp"

#include "core/arena/report/thought_words.hpp"
#include "core/records/movers.hpp"

namespace cinque {

Outcome PlayedGame::outcome() const {
    if (!forfeit) {
        return {result};
    }
    return {result, forfeit->kind == FaultKind::time ? Ending::time : Ending::forfeit};
}

Record record_of(const PlayedGame& game, const MatchTerms& terms, const Schedule& schedule) {
    const ScheduledGame scheduled = schedule.game(game.number);
    Record record(terms.plan.size, terms.plan.rule);
    record.header.black = terms.entrants[scheduled.black].name;
    record.header.white = terms.entrants[scheduled.white].name;
    record.header.event = terms.title;
    record.header.stated_outcome = game.outcome();
    set_opening_moves(record, game.opening_length);
    record.set_property(root_node, "RO", std::to_string(game.number));

    record.reserve(game.moves.size() + 1);
    NodeId node = root_node;
    for (std::size_t index = 0; index < game.moves.size(); ++index) {
        const Stone stone = index % 2 == 0 ? Stone::black : Stone::white;
        node = record.append(node, Move{game.moves[index], stone});
        if (index + 1 == game.opening_length) {
            record.set_comment(node, render(message("The opening ends here.")));
        } else if (index >= game.opening_length &&
                   index - game.opening_length < game.thoughts.size()) {
            record.set_comment(node, thought_text(game.thoughts[index - game.opening_length]));
        }
    }
    if (game.forfeit) {
        std::string& comment = record.annotate(node).comment;
        comment.append(comment.empty() ? "" : "\n").append(render(game.forfeit->reason));
    }
    return record;
}

} // namespace cinque
