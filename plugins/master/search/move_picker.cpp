#include "plugins/master/search/move_picker.hpp"

#include <algorithm>
#include <utility>

namespace cinque::master {
namespace {

constexpr float gap_of_far_move = 12;

RatedMove* best_rated(CellList<RatedMove>& moves) {
    return std::max_element(moves.begin(), moves.end(),
                            [](RatedMove a, RatedMove b) { return a.rating < b.rating; });
}

} // namespace

void MovePicker::start(Cell hash_move, std::size_t ply) {
    stage_ = Stage::hash_move;
    hash_move_ = hash_move;
    ply_ = ply;
    moves_.clear();
}

std::optional<PickedMove> MovePicker::next(const PatternBoard& board, Evaluator& evaluator,
                                           const MoveHistory& history) {
    if (stage_ == Stage::hash_move) {
        stage_ = Stage::rating;
        if (board.free_cells().contains(hash_move_)) {
            return PickedMove{hash_move_};
        }
    }
    if (stage_ == Stage::rating) {
        stage_ = Stage::near_moves;
        rate_moves(board, evaluator, history);
    }
    while (!moves_.empty() || stage_ == Stage::near_moves) {
        if (moves_.empty()) {
            stage_ = Stage::far_moves;
            add_far_moves(board);
            continue;
        }
        const RatedMove move =
            moves_.take(stage_ == Stage::near_moves ? best_rated(moves_) : moves_.begin());
        if (move.cell != hash_move_) {
            return PickedMove{move.cell, best_rating_ - move.rating};
        }
    }
    return std::nullopt;
}

void MovePicker::rate_moves(const PatternBoard& board, Evaluator& evaluator,
                            const MoveHistory& history) {
    for (const Cell cell : sensible_moves(board)) {
        moves_.push_back({cell, 0});
    }
    evaluator.rate(board, moves_);
    history.add_bonuses(board, ply_, moves_);
    best_rating_ = moves_.empty() ? 0 : best_rated(moves_)->rating;
}

void MovePicker::add_far_moves(const PatternBoard& board) {
    if (pressure_on(board) != Pressure::none) {
        return;
    }
    const CellSet near = cells_near_stones(board);
    board.free_cells().for_each([&](Cell cell) {
        if (!near.contains(cell)) {
            moves_.push_back({cell, best_rating_ - gap_of_far_move});
        }
    });
    // On an empty board the points nearest the centre come first, for an analysis of several lines.
    if (board.stones().empty()) {
        const auto remoteness = [centre = to_point(near.first())](RatedMove move) {
            const Point apart = to_point(move.cell) - centre;
            return std::pair(apart.x * apart.x + apart.y * apart.y, move.cell);
        };
        std::sort(moves_.begin(), moves_.end(),
                  [&](RatedMove a, RatedMove b) { return remoteness(a) > remoteness(b); });
        std::rotate(moves_.begin(), moves_.end() - 1, moves_.end()); // take() fills from the end.
    }
}

} // namespace cinque::master
