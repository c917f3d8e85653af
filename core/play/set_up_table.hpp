// A position that the user sets up by hand, on a table of its own.
#pragma once

#include "core/play/table.hpp"
#include "core/text/message.hpp"

#include <cstdint>
#include <optional>

namespace cinque {

enum class Placing : std::uint8_t { in_turns, black, white };

class SetUpTable {
public:
    explicit SetUpTable(Executor& executor);

    [[nodiscard]] Table& table() { return table_; }
    [[nodiscard]] const Position& position() const { return table_.game().position(); }
    [[nodiscard]] Placing placing() const { return placing_; }
    [[nodiscard]] Stone next_stone() const;
    [[nodiscard]] bool can_restore() const { return cleared_ && position().stones().empty(); }
    // Why no game can start from the position. Empty if one can.
    [[nodiscard]] Message objection() const;

    void start(const Position& position);
    void choose_placing(Placing placing) { placing_ = placing; }
    void choose_turn(Stone side);
    // Places a stone, or lifts the one that is there. Throws an Error for a point off the board.
    void toggle(Point point);
    // Empties the board, or right after that brings the stones back.
    void clear_or_restore();

private:
    Table table_;
    std::optional<Position> cleared_;
    Placing placing_ = Placing::in_turns;
};

} // namespace cinque
