// Numbers the nine-point lines, which are the network's input. A line and its mirror image have
// one number.
#pragma once

#include "plugins/master/board/lines.hpp"

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>

namespace cinque::master {

using LineIndex = std::uint16_t;

inline constexpr int line_reach = 4;

// Up to four points, each free, own or the opponent's, and then the edge.
inline constexpr std::size_t half_line_count = 81 + 27 + 9 + 3 + 1;
inline constexpr std::size_t line_count = half_line_count * (half_line_count + 1) / 2 * 3;

namespace detail {

using HalfLineNumbers = std::array<std::uint8_t, 1U << (2 * line_reach)>;

constexpr HalfLineNumbers number_half_lines(bool nearest_is_lowest) {
    HalfLineNumbers numbers{};
    for (std::size_t key = 0; key < numbers.size(); ++key) {
        // Bijective base 3, read from the far end, so that shorter halves have numbers too.
        std::size_t number = 0;
        for (int distance = line_reach - 1; distance >= 0; --distance) {
            const int bit = nearest_is_lowest ? distance : line_reach - 1 - distance;
            const std::size_t content = ((key >> bit) & 1U) | ((key >> (bit + line_reach)) & 1U)
                                                                  << 1U;
            number = content == 3 ? 0 : number * 3 + content + 1;
        }
        numbers[key] = static_cast<std::uint8_t>(number);
    }
    return numbers;
}

inline constexpr HalfLineNumbers halves_before = number_half_lines(false);
inline constexpr HalfLineNumbers halves_after = number_half_lines(true);

} // namespace detail

// The line's centre is at bit `line_reach`, and on the board.
constexpr LineIndex index_of(Stretch line) {
    const std::size_t before = detail::halves_before[line.key(0, line_reach)];
    const std::size_t after = detail::halves_after[line.key(line_reach + 1, line_reach)];
    const std::size_t high = std::max(before, after);
    const std::size_t pair = high * (high + 1) / 2 + (before + after - high);
    return static_cast<LineIndex>(pair * 3 + line.key(line_reach, 1));
}

} // namespace cinque::master
