// A board together with the order of its stones and the side to move.
#pragma once

#include <cinque/board.hpp>

#include <vector>

namespace cinque {

struct Move {
    Point point;
    Stone stone = Stone::none;

    friend constexpr bool operator==(const Move&, const Move&) = default;
};

class Position {
public:
    explicit Position(int size = default_board_size, Rule rule = Rule::freestyle)
        : board_(size, rule) {}

    [[nodiscard]] const Board& board() const { return board_; }
    [[nodiscard]] int size() const { return board_.size(); }
    [[nodiscard]] Rule rule() const { return board_.rule(); }
    [[nodiscard]] Stone to_move() const { return to_move_; }

    // In the order placed.
    [[nodiscard]] const std::vector<Move>& stones() const { return stones_; }

    // Plays a free point for the side to move.
    void play(Point point) {
        set_up({point, to_move_});
        to_move_ = opponent(to_move_);
    }

    // Lifts the last stone and gives the turn to its colour.
    void take_back() {
        board_.remove(stones_.back().point);
        to_move_ = stones_.back().stone;
        stones_.pop_back();
    }

    // Puts a stone on a free point and leaves the turn as it is.
    void set_up(Move move) {
        board_.place(move.point, move.stone);
        stones_.push_back(move);
    }

    void set_to_move(Stone stone) { to_move_ = stone; }

    friend bool operator==(const Position&, const Position&) = default;

private:
    Board board_;
    std::vector<Move> stones_;
    Stone to_move_ = Stone::black;
};

} // namespace cinque
