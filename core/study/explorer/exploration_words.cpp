#include "core/study/explorer/exploration_words.hpp"

namespace cinque {

std::vector<Message> exploration_summary(const Exploration& found) {
    const GameCounts& counts = found.counts;
    std::vector<Message> sentences;
    if (counts.games > 0) {
        sentences.push_back(plural_message("{0} game reached this position.",
                                           "{0} games reached this position.", counts.games));
    } else {
        sentences.push_back(counts.variations > 0 ? message("Only variations reach this position.")
                                                  : message("No game reached this position."));
    }
    if (found.is_symmetric && !found.moves.empty()) {
        sentences.push_back(message("Mirrored moves count as one."));
    }
    return sentences;
}

Message results_in_words(const GameCounts& counts) {
    const std::size_t unfinished =
        counts.games - counts.black_wins - counts.draws - counts.white_wins;
    return message("{0}: {1} · Draws: {2} · {3}: {4} · Unfinished: {5}", Stone::black,
                   counts.black_wins, counts.draws, Stone::white, counts.white_wins, unfinished);
}

Message results_bar_legend() {
    return message(
        "The bar shows wins for {0} and for {1} in their own colours, and draws in grey.",
        Stone::black, Stone::white);
}

Message reading_status(const Explorer& explorer) {
    if (explorer.games_read() > 0) {
        return plural_message("{0} game read so far…", "{0} games read so far…",
                              explorer.games_read());
    }
    return plural_message("Looking in {0} game", "Looking in {0} games", explorer.game_count());
}

} // namespace cinque
