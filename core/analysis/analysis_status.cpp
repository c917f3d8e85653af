#include "core/analysis/analysis_status.hpp"

#include "core/analysis/chance_words.hpp"
#include "core/play/status.hpp"

namespace cinque {

Message reason_to_rest(const Game& shown, bool is_exercise, const Table& game) {
    if (game.is_serious()) {
        return message("The analysis rests until the serious game is over.");
    }
    if (game.is_on_break() && &shown == &game.game()) {
        return message("The analysis rests while the game is paused.");
    }
    if (shown.is_over()) {
        return message("The game is over. Step back to analyse it.");
    }
    if (!shown.is_judged()) {
        return message("Games of other rules are not analysed.");
    }
    if (is_exercise) {
        return message("The analysis rests while you look for the move.");
    }
    // It would take cores from a player that is on the clock.
    if (game.thinking_since() && game.seat_to_move().has_clock()) {
        return message("The analysis rests while {0} thinks.",
                       seat_name(game.seats(), game.side_to_act()));
    }
    return {};
}

std::vector<Message> verdict_of(const Analyst& analyst) {
    if (analyst.fault()) {
        return {analyst.fault()->reason};
    }
    if (analyst.lines().empty()) {
        return {message("{0} is thinking…", player_name(analyst.player()))};
    }
    const Report& best = analyst.lines().front();
    std::vector sentences{describe_best_line(best, analyst.position()->to_move())};
    if (best.proven == 0 && best.depth > 0) {
        sentences.push_back(message("Depth {0}.", best.depth));
    }
    return sentences;
}

} // namespace cinque
