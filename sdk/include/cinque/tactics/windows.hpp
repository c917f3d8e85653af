// The windows along one line of the board, as bits.
//
// A window is five points in a row that a colour could still turn into a winning line: it holds
// no stone of the other colour and, when exactly five win, no stone of its own touches either end.
#pragma once

#include <cinque/board.hpp>

#include <array>
#include <cstdint>

namespace cinque::detail {

// A bit for each point of a line. A window has the bit of its first point.
using LineBits = std::uint32_t;

// The windows that hold one, two, three and four of the `own` stones.
constexpr std::array<LineBits, 4> find_windows(LineBits own, LineBits free, Rule rule) {
    const LineBits usable = own | free;
    LineBits windows = usable & usable >> 1U & usable >> 2U & usable >> 3U & usable >> 4U;
    switch (rule) {
    case Rule::freestyle:
        break;
    case Rule::standard:
        windows &= ~(own << 1U | own >> 5U);
        break;
    }
    // Counts the stones of every window at once, in three binary digits.
    LineBits ones = 0;
    LineBits twos = 0;
    LineBits fours = 0;
    const auto add = [&](LineBits stones) {
        fours |= twos & ones & stones;
        twos ^= ones & stones;
        ones ^= stones;
    };
    add(own);
    add(own >> 1U);
    add(own >> 2U);
    add(own >> 3U);
    add(own >> 4U);
    return {windows & ones & ~twos & ~fours, windows & twos & ~ones, windows & twos & ones,
            windows & fours & ~ones};
}

constexpr LineBits points_of(LineBits windows) {
    return windows | windows << 1U | windows << 2U | windows << 3U | windows << 4U;
}

constexpr LineBits windows_containing(int place) {
    return (0b11111U << place) >> 4U;
}

// The free points that share one of the windows with `place`.
constexpr LineBits other_gaps(LineBits windows, LineBits free, int place) {
    return points_of(windows & windows_containing(place)) & free & ~(1U << place);
}

} // namespace cinque::detail
