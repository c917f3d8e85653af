#include "core/study/position_editor.hpp"

#include "core/text/error.hpp"

#include <utility>

namespace cinque {

Stone PositionEditor::next_stone() const {
    if (placing_ == Placing::in_turns) {
        return position().to_move();
    }
    return placing_ == Placing::black ? Stone::black : Stone::white;
}

Message PositionEditor::objection() const {
    if (game_.winning_run()) {
        return message("{0} already has five in a row. Take a stone off.", winner(game_.result()));
    }
    return game_.is_over() ? message("The board is full. Take a stone off.") : Message();
}

void PositionEditor::choose_turn(Stone side) {
    Position next = position();
    next.set_to_move(side);
    start(next);
}

void PositionEditor::clear_or_restore() {
    if (can_restore()) {
        start(*std::exchange(cleared_, std::nullopt));
    } else {
        cleared_ = position();
        start(Position(position().size(), position().rule()));
    }
}

void PositionEditor::toggle(Point point) {
    const Board& board = position().board();
    if (!board.contains(point)) {
        throw Error(off_the_board(to_string(point), board.size()));
    }
    Position next(board.size(), board.rule());
    for (const Move& stone : position().stones()) {
        if (stone.point != point) {
            next.set_up(stone);
        }
    }
    next.set_to_move(position().to_move());
    if (board.is_free(point)) {
        next.set_up({point, next_stone()});
    }
    if (placing_ == Placing::in_turns) {
        next.set_to_move(board.is_free(point) ? opponent(next_stone()) : board.at(point));
    }
    start(next);
}

} // namespace cinque
