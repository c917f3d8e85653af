// Numbers the points and the stones of segments, which are the network's other input.
#pragma once

#include "plugins/master/board/shapes.hpp"

#include <array>
#include <cstddef>

namespace cinque::master {

// The shapes of a point as a segment sees them. A five counts as an open four.
struct ShapeRanks {
    static constexpr std::size_t count = 7;

    ShapeRanks(Shapes shapes, Direction of_segment);

    std::size_t along;
    std::array<std::size_t, 3> across; // Lowest first.
};

// Points are of one kind if their ranks are equal.
inline constexpr std::size_t kinds_across =
    ShapeRanks::count * (ShapeRanks::count + 1) * (ShapeRanks::count + 2) / 6;
inline constexpr std::size_t kind_count = ShapeRanks::count * kinds_across;
// That of Shapes::of_taken_point(), and of four open fours. The trainer keeps its weights at zero.
inline constexpr std::size_t kind_of_stone = kind_count - 1;

std::size_t kind_of_point(Shapes shapes, Direction along);

// The weights have a row for each kind of point in each group. A group is the segments of one view
// that hold 0, 1, 2, or 3 and more stones.
inline constexpr std::size_t most_grouped_stones = 3;
inline constexpr std::size_t group_count = 2 * (most_grouped_stones + 1);
inline constexpr std::size_t point_row_count = group_count * kind_count;
// They also have one for each way in which a view's stones can stand in a segment.
inline constexpr std::size_t stone_row_count = 2U << winning_length;

// `stones` has a bit for each point of the segment that holds one.
std::size_t group_of(Side view, std::size_t stones);
// A segment and its mirror image have the same.
std::size_t stone_row_of(Side view, std::size_t stones);

} // namespace cinque::master
