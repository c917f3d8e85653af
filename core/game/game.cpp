#include "core/game/game.hpp"

#include "core/text/error.hpp"

#include <algorithm>
#include <utility>

namespace cinque {

Message off_the_board(std::string_view written, int size) {
    return message("{0} is off the {1}×{1} board.", written, size);
}

Game::Game(int size, Rule rule) : position_(size, rule) {}

Game::Game(Position start) : position_(std::move(start)) {
    for (const Move& move : position_.stones()) {
        if (!winning_run_) {
            winning_run_ = board().winning_run(move.point, move.stone);
        }
    }
}

Game Game::unjudged(Position start) {
    Game game(std::move(start));
    game.judged_ = false;
    game.winning_run_.reset();
    return game;
}

Position Game::start() const {
    Position position = position_;
    for (std::size_t count = 0; count < cursor_; ++count) {
        position.take_back();
    }
    return position;
}

std::optional<Point> Game::last_move() const {
    return cursor_ == 0 ? std::nullopt : std::optional(moves_[cursor_ - 1]);
}

Result Game::result() const {
    if (winning_run_) {
        return win_for(board().at(winning_run_->first));
    }
    return judged_ && board().is_full() ? Result::draw : Result::unfinished;
}

std::optional<Run> Game::overline() const {
    const std::optional<Point> last = last_move();
    if (!last || winning_run_ || !judged_) {
        return std::nullopt;
    }
    for (const Point direction : directions) {
        const Run run = board().run_through(*last, direction, board().at(*last));
        if (run.length > winning_length) {
            return run;
        }
    }
    return std::nullopt;
}

Stone Game::mover(std::size_t index) const {
    return index % 2 == cursor_ % 2 ? to_move() : opponent(to_move());
}

void Game::play(Point point) {
    if (!board().contains(point)) {
        throw Error(off_the_board(to_string(point), board().size()));
    }
    if (!board().is_free(point)) {
        throw Error(message("{0} is already taken.", point));
    }
    if (is_over()) {
        throw Error(message("{0} comes after the end of the game.", point));
    }
    moves_.resize(cursor_);
    moves_.push_back(point);
    redo();
}

void Game::undo() {
    if (can_undo()) {
        position_.take_back();
        --cursor_;
        winning_run_.reset();
    }
}

void Game::redo() {
    if (can_redo()) {
        const Point point = moves_[cursor_++];
        winning_run_ = judged_ ? board().winning_run(point, to_move()) : std::nullopt;
        position_.play(point);
    }
}

void Game::go_to(std::size_t cursor) {
    while (cursor_ > cursor) {
        undo();
    }
    while (cursor_ < std::min(cursor, moves_.size())) {
        redo();
    }
}

} // namespace cinque
