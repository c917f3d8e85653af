// Numbers the nine-point lines, which are the network's input.
#pragma once

#include "plugins/master/board/lines.hpp"

#include <array>
#include <cstddef>
#include <cstdint>

namespace cinque::master {

inline constexpr int line_reach = 4;
inline constexpr int line_length = 2 * line_reach + 1;

// Up to four points, each free, own or the opponent's, and then the edge.
inline constexpr std::size_t half_line_count = 81 + 27 + 9 + 3 + 1;

// A row of the weights. A line and its mirror image have the same.
using LineIndex = std::uint16_t;
inline constexpr std::size_t line_count = half_line_count * (half_line_count + 1) / 2 * 3;

// A number for a line that a new stone changes by an addition.
using LineCode = std::uint16_t;
inline constexpr std::size_t line_code_count = half_line_count * half_line_count * 3;

// What an own stone adds at each point of the line. The opponent's adds twice as much.
inline constexpr std::array<LineCode, line_length> code_steps = [] {
    std::array<LineCode, line_length> steps{};
    steps[line_reach] = 1;
    for (std::size_t distance = 1, step = 3; distance <= line_reach; ++distance, step *= 3) {
        steps[line_reach - distance] = static_cast<LineCode>(step * half_line_count);
        steps[line_reach + distance] = static_cast<LineCode>(step);
    }
    return steps;
}();

// The line's centre is at bit `line_reach`, and on the board.
LineCode code_of(Stretch line);

// For each code, its index and the index with the colours exchanged.
using LineIndexes = std::array<std::array<LineIndex, 2>, line_code_count>;
const LineIndexes& line_indexes();

inline LineIndex index_of(Stretch line) {
    return line_indexes()[code_of(line)][0];
}

// The code of every line of a board, as Black sees it.
class LineCodes {
public:
    // Of an empty board.
    explicit LineCodes(int size);

    [[nodiscard]] int size() const { return size_; }
    [[nodiscard]] LineCode of(Cell cell, Direction direction) const {
        return codes_[cell][direction];
    }

    // Calls `visit` with the centre, the old code and the new code of each line that changes.
    template <class Visit>
    void place(Cell cell, Side side, Visit visit) {
        add(cell, static_cast<int>(side) + 1, visit);
    }

    void lift(Cell cell, Side side) {
        add(cell, -static_cast<int>(side) - 1, [](Cell, LineCode, LineCode) {});
    }

private:
    template <class Visit>
    void add(Cell cell, int content, Visit visit) {
        for_each_direction([&](auto direction) {
            const std::uint64_t on_board = empty_.around(cell, direction, line_reach).free();
            for (std::size_t point = 0; point < line_length; ++point) {
                if (((on_board >> point) & 1U) != 0) {
                    const Cell centre = step(cell, direction, static_cast<int>(point) - line_reach);
                    LineCode& code = codes_[centre][direction];
                    const LineCode before = code;
                    code =
                        static_cast<LineCode>(code + content * code_steps[line_length - 1 - point]);
                    visit(centre, before, code);
                }
            }
        });
    }

    int size_;
    Lines empty_;
    std::array<std::array<LineCode, 4>, cell_count> codes_{};
};

} // namespace cinque::master
