// The segments of a position: five points in a line, along which one side's threats could join up.
// They are how the network sees that one threat prepares another.
//
// A side has a segment wherever five points in a row hold no stone of the other side, and at least
// three of them are marked: they hold its stones, or it would make a threat there.
#pragma once

#include "plugins/master/board/pattern_board.hpp"

#include <cstddef>
#include <cstdint>
#include <vector>

namespace cinque::master {

struct Kernels;

struct Segment {
    // Calls `visit` with each cell, and its rows of the weights by what this side would make there
    // and by what the other side would.
    template <class Visit>
    void for_each_point(const PatternBoard& board, Visit visit) const {
        // Copied, since the compiler cannot tell that `visit` leaves them alone.
        const std::size_t group = first_row;
        const std::uint16_t* const kind_of = kinds;
        for (int place = 0; place < winning_length; ++place) {
            const auto cell = static_cast<Cell>(first + place * stride);
            visit(cell, group + kind_of[board.shapes(side, cell).index()],
                  group + kind_of[board.shapes(other(side), cell).index()]);
        }
    }

    const std::uint16_t* kinds; // For each Shapes, along this segment.
    Cell first;
    std::int16_t stride;
    std::uint16_t first_row; // Of its group.
    std::uint16_t stone_row;
    std::uint8_t side;
    std::uint8_t view; // 0 if it is the mover's.
};

// Replaces the contents of `segments`.
void find_segments(const PatternBoard& board, const Kernels& kernels,
                   std::vector<Segment>& segments);

} // namespace cinque::master
