#include "plugins/master/network/segment_index.hpp"

#include <algorithm>
#include <bit>

namespace cinque::master {
namespace {

std::size_t rank_of(Shapes shapes, Direction direction) {
    return static_cast<std::size_t>(std::min(shapes[direction % 4], Shape::open_four));
}

} // namespace

ShapeRanks::ShapeRanks(Shapes shapes, Direction of_segment)
    : along(rank_of(shapes, of_segment)),
      across{rank_of(shapes, of_segment + 1), rank_of(shapes, of_segment + 2),
             rank_of(shapes, of_segment + 3)} {
    std::sort(across.begin(), across.end());
}

std::size_t kind_of_point(Shapes shapes, Direction along) {
    const ShapeRanks ranks(shapes, along);
    const auto [low, middle, high] = ranks.across;
    return ranks.along * kinds_across + high * (high + 1) * (high + 2) / 6 +
           middle * (middle + 1) / 2 + low;
}

std::size_t group_of(Side view, std::size_t stones) {
    const auto count = static_cast<std::size_t>(std::popcount(stones));
    return view * (most_grouped_stones + 1) + std::min(count, most_grouped_stones);
}

std::size_t stone_row_of(Side view, std::size_t stones) {
    std::size_t mirrored = 0;
    for_each_bit(stones, [&](int bit) { mirrored |= 1U << (winning_length - 1 - bit); });
    return view << winning_length | std::min(stones, mirrored);
}

} // namespace cinque::master
