// How much of its usual time a move deserves under a game clock, by how its search has gone.
#pragma once

#include "plugins/master/board/cell.hpp"
#include "plugins/master/search/score.hpp"

namespace cinque::master {

class Urgency {
public:
    // After each iteration.
    void note(Cell best_move, Score score);

    // 1 for an even position in which nothing changes. It is more if the best move changed lately
    // or the score fell, and less if the game looks decided.
    [[nodiscard]] double factor() const;

private:
    Cell best_move_ = no_cell;
    double changes_ = 0; // Of the best move. Each iteration halves what the earlier ones count.
    double chance_ = 0.5;
    double earlier_chance_ = 0.5; // A mean of the iterations before, weighted in the same way.
};

} // namespace cinque::master
