// A position that the user sets up by hand.
#pragma once

#include "core/game/game.hpp"
#include "core/text/message.hpp"

#include <cstdint>
#include <optional>

namespace cinque {

enum class Placing : std::uint8_t { in_turns, black, white };

class PositionEditor {
public:
    // One that starts from the position, and has no moves.
    [[nodiscard]] const Game& game() const { return game_; }
    [[nodiscard]] const Position& position() const { return game_.position(); }
    [[nodiscard]] Placing placing() const { return placing_; }
    [[nodiscard]] Stone next_stone() const;
    [[nodiscard]] bool can_restore() const { return cleared_ && position().stones().empty(); }
    // Why no game can start from the position. Empty if one can.
    [[nodiscard]] Message objection() const;

    void start(const Position& position) { game_ = Game(position); }
    void choose_placing(Placing placing) { placing_ = placing; }
    void choose_turn(Stone side);
    // Places a stone, or lifts the one that is there. Throws an Error for a point off the board.
    void toggle(Point point);
    // Empties the board, or right after that brings the stones back.
    void clear_or_restore();

private:
    Game game_;
    std::optional<Position> cleared_;
    Placing placing_ = Placing::in_turns;
};

} // namespace cinque
