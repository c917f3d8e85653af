// Finds the turning points of a game: a missed forced win, and a move that allowed one.
#pragma once

#include "core/coach/judge.hpp"
#include "core/game/game.hpp"
#include "core/text/message.hpp"

#include <cstddef>
#include <cstdint>
#include <functional>
#include <vector>

namespace cinque {

enum class Mistake : std::uint8_t { missed_win, allowed_win };

struct TurningPoint {
    Mistake mistake = Mistake::missed_win;
    std::size_t index = 0; // Into Game::moves(), so go_to(index) shows the position before it.
    Move played;
    Point better;
    // Always proven. A missed win starts with `better`, an allowed one after `played`.
    Solution win;
    // Whether the rest is proven too: that `played` gave up the win by threats, or that `better`
    // leaves the opponent none.
    bool proven = false;
    Message sentence;
};

struct Review {
    std::vector<TurningPoint> turning_points; // In the order of the game.
    // The indexes of other moves that the limit left undecided.
    std::vector<std::size_t> not_proven;
    bool complete = false; // False after a stop.
};

// Both are called on any thread, but one call at a time. Either may be empty.
struct ReviewWatch {
    std::function<void(const TurningPoint&)> found; // Not always in the order of the game.
    std::function<void(std::size_t done, std::size_t total)> progress;
};

// Looks at all of the game's moves, wherever its cursor is. Blocks until it is done or
// `effort.stop` is raised. The result does not depend on the number of threads.
Review review_game(const Game& game, const Effort& effort = {}, const ReviewWatch& watch = {},
                   int threads = 2);

// "3 turning points."
Message summarise(const Review& review);

// The game up to the turning point and then its winning sequence, with the cursor between them.
Game winning_sequence(Game game, const TurningPoint& point);

} // namespace cinque
