// Decides which positions of a game to put to the judge, and how hard to look at each.
#pragma once

#include "core/judge/judge.hpp"
#include "core/review/game_review.hpp"

#include <cstdint>
#include <functional>

namespace cinque {

struct ReviewOptions {
    // The limit of the deepest searches, which check each mistake and each better move. The
    // whole review takes at most a third as many for each move, and for at least 50 moves.
    std::int64_t nodes = SearchEffort().nodes;
    int threads = 2; // The result does not depend on them.
    const StopSignal* stop = nullptr;
    // Gets each better result on the way, with the share of the work that is done. It is called on
    // the thread of review_game().
    std::function<void(const GameReview&, double share)> progress{};
};

// Blocks until it is done or stopped, and throws what the judge throws. A game of other rules gets
// no evaluations.
GameReview review_game(Judge& judge, const GameToReview& subject,
                       const ReviewOptions& options = {});

// About the ReviewOptions::nodes that a complete review was made with.
std::int64_t nodes_behind(const GameReview& review);

} // namespace cinque
