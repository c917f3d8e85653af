// Which moves are worth a look, given the threats on the board.
#pragma once

#include "plugins/master/board/pattern_board.hpp"

namespace cinque::master {

// What the waiting side threatens, and so how free the mover is.
enum class Pressure : std::uint8_t {
    none,
    three, // It could make an open four or a double four.
    four,  // It could make five.
};

inline Pressure pressure_on(const PatternBoard& board) {
    if (board.can_make(board.waiter(), Threat::five)) {
        return Pressure::four;
    }
    return board.can_make(board.waiter(), Threat::open_four) ? Pressure::three : Pressure::none;
}

// Under Pressure::three: the moves other than fours that leave no unstoppable four.
CellSet blocks_of_three(const PatternBoard& board);

// Where the mover makes a four of any kind.
Cells fours_of_mover(const PatternBoard& board);

// Free cells within two steps of a stone, or three along a line. The centre of an empty board.
CellSet cells_near_stones(const PatternBoard& board);

// Under pressure, every move that does not lose at once. Otherwise, cells_near_stones(). The mover
// must not be able to make five.
Cells sensible_moves(const PatternBoard& board);

// Whether a stone of the mover on `cell` would strengthen a point that then makes a double three,
// or a four that is not a lone one. It looks only along the lines where that stone makes a two or a
// three.
bool prepares_threat(const PatternBoard& board, Cell cell);

// The cell that blocks the four which the mover would make on `cell`.
Cell block_of_four(const PatternBoard& board, Cell cell);

} // namespace cinque::master
