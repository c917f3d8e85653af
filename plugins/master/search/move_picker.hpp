// Hands out a node's moves, the most promising first, and does no more work than it is asked for.
#pragma once

#include "plugins/master/board/moves.hpp"
#include "plugins/master/network/evaluator.hpp"

#include <array>
#include <cstdint>
#include <optional>

namespace cinque::master {

// Which moves have been best elsewhere in this search, from -1 to 1.
class MoveHistory {
public:
    [[nodiscard]] float of(Side side, Cell cell) const { return scores_[side][cell]; }

    // Moves the score that share of the way to 1, or for a negative `step` to -1.
    void add(Side side, Cell cell, float step) {
        float& score = scores_[side][cell];
        score += step - score * (step < 0 ? -step : step);
    }

private:
    std::array<std::array<float, cell_count>, 2> scores_{};
};

struct PickedMove {
    Cell cell = no_cell;
    float gap = 0; // How far its rating is below the best.
};

class MovePicker {
public:
    // Either move may be no_cell.
    void start(Cell hash_move, Cell killer);

    // The board is the same on each call. It goes through every move that does not lose at once,
    // however far from the stones, because a proof needs them all.
    std::optional<PickedMove> next(const PatternBoard& board, Evaluator& evaluator,
                                   const MoveHistory& history);

private:
    enum class Stage : std::uint8_t { hash_move, rating, near_moves, far_moves };

    void rate_moves(const PatternBoard& board, Evaluator& evaluator, const MoveHistory& history);
    void add_far_moves(const PatternBoard& board);

    Stage stage_ = Stage::hash_move;
    Cell hash_move_ = no_cell;
    Cell killer_ = no_cell;
    float best_rating_ = 0;
    CellList<RatedMove> moves_;
};

} // namespace cinque::master
