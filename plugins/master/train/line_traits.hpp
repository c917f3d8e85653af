// What lines have in common. While it trains, a line's weights are the sum of a part for each of
// its traits, so a rare line learns from the common lines that resemble it.
#pragma once

#include "plugins/master/network/line_index.hpp"

#include <array>
#include <cstddef>
#include <cstdint>
#include <vector>

namespace cinque::master {

struct LineTraits {
    // The line itself, its five windows of five points, its middle seven, and its shapes.
    using Parts = std::array<std::uint32_t, 8>;

    LineTraits();

    // For each line. Its first part has the line's index, and the others come after all lines.
    std::vector<Parts> parts = std::vector<Parts>(line_count);
    std::vector<bool> has_stones = std::vector<bool>(line_count);
    std::size_t part_count = line_count;
};

} // namespace cinque::master
