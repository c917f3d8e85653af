#include "plugins/master/network/kernels.hpp"
#include "plugins/master/network/segment_index.hpp"
#include "plugins/master/network/segments.hpp"
#include "tests/plugins/master/positions.hpp"

#include <gmock/gmock.h>

#include <set>
#include <tuple>

namespace cinque::master {
namespace {

// A side, its first cell and the stride to the next.
using Place = std::tuple<Side, Cell, int>;

std::multiset<Place> segments_by_definition(const Position& position) {
    const PatternBoard board(position);
    const auto is_segment = [&](Stone stone, Point first, Point way) {
        int marked = 0;
        Point point = first;
        for (int place = 0; place < winning_length; ++place, point = point + way) {
            if (!position.board().contains(point) ||
                position.board().at(point) == opponent(stone)) {
                return false;
            }
            const bool is_marked = !position.board().is_free(point) ||
                                   board.threat(to_side(stone), to_cell(point)) != Threat::none;
            marked += is_marked ? 1 : 0;
        }
        return marked >= 3;
    };
    std::multiset<Place> places;
    for (Cell cell = 0; cell < cell_count; ++cell) {
        for (const Stone stone : {Stone::black, Stone::white}) {
            for (const Direction along : all_directions) {
                if (is_segment(stone, to_point(cell), directions[along])) {
                    places.emplace(to_side(stone), cell, strides[along]);
                }
            }
        }
    }
    return places;
}

TEST(Segments, AreThoseOfTheirDefinitionWithEveryKernel) {
    std::size_t total = 0;
    std::vector<Segment> segments;
    for (std::uint64_t seed = 0; seed < 60; ++seed) {
        const Position position =
            seed % 3 != 0 ? test::skirmish(seed)
                          : test::random_position(seed % 2 == 0 ? min_board_size : max_board_size,
                                                  Rule::freestyle, 40, seed);
        const std::multiset<Place> expected = segments_by_definition(position);
        total += expected.size();
        for (const Kernels& kernels : usable_kernels()) {
            find_segments(PatternBoard(position), kernels, segments);
            std::multiset<Place> found;
            for (const Segment& segment : segments) {
                found.emplace(segment.side, segment.first, segment.stride);
                EXPECT_EQ(segment.view, segment.side ^ to_side(position.to_move()));
            }
            EXPECT_EQ(found, expected) << kernels.name << ' ' << seed;
        }
    }
    EXPECT_GT(total, 500U);
}

TEST(Segments, TellPointsApartByTheShapeAlongAndThoseAcrossInAnyOrder) {
    const Shapes point = Shapes().with(0, Shape::three).with(1, Shape::four).with(2, Shape::two);
    const Shapes turned = Shapes().with(3, Shape::three).with(0, Shape::two).with(2, Shape::four);
    EXPECT_EQ(kind_of_point(point, 0), kind_of_point(turned, 3));
    EXPECT_NE(kind_of_point(point, 0), kind_of_point(point, 1));
    EXPECT_EQ(kind_of_point(Shapes::of_taken_point(), 2), kind_of_stone);

    std::set<std::size_t> kinds;
    for (std::size_t index = 0; index < Shapes::combinations; ++index) {
        kinds.insert(kind_of_point(Shapes(index), 0));
    }
    EXPECT_EQ(kinds.size(), kind_count);
    EXPECT_EQ(*kinds.rbegin(), kind_count - 1);
}

} // namespace
} // namespace cinque::master
