// A game: a start position, its moves, and a cursor that Undo and Redo move along them.
#pragma once

#include "core/text/message.hpp"

#include <cinque/position.hpp>

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

namespace cinque {

enum class Result : std::uint8_t { unfinished, black_wins, white_wins, draw };

constexpr Result win_for(Stone stone) {
    return stone == Stone::black ? Result::black_wins : Result::white_wins;
}

// Stone::none for a draw or an unfinished game.
constexpr Stone winner(Result result) {
    if (result == Result::black_wins) {
        return Stone::black;
    }
    return result == Result::white_wins ? Stone::white : Stone::none;
}

// `written` is the point as the user or a file spells it.
Message off_the_board(std::string_view written, int size);

class Game {
public:
    explicit Game(int size = default_board_size, Rule rule = Rule::freestyle);
    explicit Game(Position start);
    // A game that no line of stones ends, for viewing one that was played by other rules.
    static Game unjudged(Position start);

    // The set-up stones, which Undo never lifts.
    [[nodiscard]] Position start() const;
    [[nodiscard]] bool is_judged() const { return judged_; }

    // Everything from here down to can_play() describes the game at the cursor.
    [[nodiscard]] const Position& position() const { return position_; }
    [[nodiscard]] const Board& board() const { return position_.board(); }
    [[nodiscard]] Stone to_move() const { return position_.to_move(); }
    [[nodiscard]] std::span<const Point> played() const { return {moves_.data(), cursor_}; }
    [[nodiscard]] std::optional<Point> last_move() const;
    [[nodiscard]] Result result() const;
    [[nodiscard]] bool is_over() const { return result() != Result::unfinished; }
    [[nodiscard]] const std::optional<Run>& winning_run() const { return winning_run_; }
    // Six or more in a row that the last move made and that do not win.
    [[nodiscard]] std::optional<Run> overline() const;
    [[nodiscard]] bool can_play(Point point) const { return !is_over() && board().is_free(point); }

    // All moves, those that Redo would bring back included.
    [[nodiscard]] const std::vector<Point>& moves() const { return moves_; }
    [[nodiscard]] std::size_t cursor() const { return cursor_; }
    // Who plays moves()[index].
    [[nodiscard]] Stone mover(std::size_t index) const;

    // Drops the moves after the cursor. Throws an Error that says why a move is illegal.
    void play(Point point);

    [[nodiscard]] bool can_undo() const { return cursor_ > 0; }
    [[nodiscard]] bool can_redo() const { return cursor_ < moves_.size(); }
    // These three stop at either end of the game.
    void undo();
    void redo();
    void go_to(std::size_t cursor);
    void forget_redo_moves() { moves_.resize(cursor_); }

    friend bool operator==(const Game&, const Game&) = default;

private:
    Position position_;
    std::vector<Point> moves_;
    std::size_t cursor_ = 0;
    std::optional<Run> winning_run_;
    bool judged_ = true;
};

} // namespace cinque
