// Hands out a node's moves, the most promising first, and does no more work than it is asked for.
#pragma once

#include "plugins/master/board/moves.hpp"
#include "plugins/master/network/evaluator.hpp"
#include "plugins/master/search/move_history.hpp"

#include <cstddef>
#include <cstdint>
#include <optional>

namespace cinque::master {

struct PickedMove {
    Cell cell = no_cell;
    float gap = 0; // How far its rating is below the best.
};

class MovePicker {
public:
    // `hash_move` may be no_cell.
    void start(Cell hash_move, std::size_t ply);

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
    std::size_t ply_ = 0;
    float best_rating_ = 0;
    CellList<RatedMove> moves_;
};

} // namespace cinque::master
