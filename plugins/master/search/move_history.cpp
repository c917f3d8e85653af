#include "plugins/master/search/move_history.hpp"

#include <algorithm>

namespace cinque::master {
namespace {

constexpr float largest_history_step = 0.5F;

// 1 is the last move.
Cell earlier_move(const PatternBoard& board, std::size_t plies_ago) {
    const std::span<const Placement> stones = board.stones();
    return stones.size() < plies_ago ? no_cell : stones[stones.size() - plies_ago].cell;
}

} // namespace

MoveHistory::MoveHistory(const Tuning& tuning) : tuning_(tuning) {
    for (OfSide& side : sides_) {
        side.counter_moves.fill(no_cell);
        side.follow_ups.fill(no_cell);
    }
    killers_.fill(no_cell);
}

void MoveHistory::learn(const PatternBoard& board, std::size_t ply, float depth, Cell best,
                        std::span<const Cell> failed) {
    OfSide& side = sides_[board.mover()];
    killers_[ply] = best;
    side.counter_moves[earlier_move(board, 1)] = best;
    side.follow_ups[earlier_move(board, 2)] = best;

    const float step =
        std::clamp(tuning_.history_step_per_depth * depth, 0.0F, largest_history_step);
    side.scores[best] += step * (1 - side.scores[best]);
    for (const Cell cell : failed) {
        side.scores[cell] -= step * (1 + side.scores[cell]);
    }
}

void MoveHistory::add_bonuses(const PatternBoard& board, std::size_t ply,
                              std::span<RatedMove> moves) const {
    const OfSide& side = sides_[board.mover()];
    const Cell killer = killers_[ply];
    const Cell counter_move = side.counter_moves[earlier_move(board, 1)];
    const Cell follow_up = side.follow_ups[earlier_move(board, 2)];
    for (RatedMove& move : moves) {
        move.rating += tuning_.history_bonus * side.scores[move.cell] +
                       (move.cell == killer ? tuning_.killer_bonus : 0) +
                       (move.cell == counter_move ? tuning_.counter_move_bonus : 0) +
                       (move.cell == follow_up ? tuning_.follow_up_bonus : 0);
    }
}

} // namespace cinque::master
