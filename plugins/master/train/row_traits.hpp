// What the rows of the network's tables have in common. While it trains, a row is the sum of a part
// for each of its traits, so a rare row learns from the common rows that resemble it.
#pragma once

#include "plugins/master/train/model.hpp"

#include <array>
#include <cstddef>
#include <cstdint>
#include <vector>

namespace cinque::master {

struct RowTraits {
    static constexpr std::size_t per_row = 7;

    RowTraits();

    // For each of Model::rows, the numbers of its traits.
    std::vector<std::array<std::uint32_t, per_row>> of_row =
        std::vector<std::array<std::uint32_t, per_row>>(row_count);
    // A line without stones stays zero, and so does a taken point of a segment.
    std::vector<bool> is_learned = std::vector<bool>(row_count);
    std::size_t count = 0;
};

} // namespace cinque::master
