#include "plugins/master/network/segments.hpp"

#include "plugins/master/network/kernels.hpp"
#include "plugins/master/network/segment_index.hpp"

#include <bit>

namespace cinque::master {
namespace {

constexpr std::size_t segment_bits = (1U << winning_length) - 1;

// The answers of segment_index.hpp, worked out once.
struct IndexTable {
    struct OfStones {
        std::uint16_t first_row;
        std::uint16_t stone_row;
    };

    IndexTable() {
        for (const Direction along : all_directions) {
            for (std::size_t index = 0; index < Shapes::combinations; ++index) {
                kinds[along][index] =
                    static_cast<std::uint16_t>(kind_of_point(Shapes(index), along));
            }
        }
        for (const Side view : both_sides) {
            for (std::size_t bits = 0; bits <= segment_bits; ++bits) {
                of_stones[view][bits] = {
                    static_cast<std::uint16_t>(group_of(view, bits) * kind_count),
                    static_cast<std::uint16_t>(stone_row_of(view, bits))};
            }
        }
    }

    std::array<std::array<std::uint16_t, Shapes::combinations>, 4> kinds{};
    // By view, and then by a bit for each stone.
    std::array<std::array<OfStones, segment_bits + 1>, 2> of_stones{};
};

BoardRows rows_of(const PatternBoard& board) {
    BoardRows rows{.count = static_cast<std::size_t>(board.size())};
    for (int y = 0; y < board.size(); ++y) {
        const auto [black, white] = board.lines().around(to_cell({0, y}), 0, 0);
        const std::size_t row = static_cast<std::size_t>(y) + BoardRows::padding;
        rows.open[row] = static_cast<std::uint32_t>(~white) | ~black << row_stride;
        rows.marked[row] = board.taken_or_threatening(0).row(y) |
                           RowPair{board.taken_or_threatening(1).row(y)} << row_stride;
    }
    return rows;
}

// Removes the first of the starts, which must have one. It uses no branch, since the processor
// would mispredict where a row ends.
Placement take_first(SegmentStarts& starts) {
    const auto y = static_cast<unsigned>(std::countr_zero(starts.used_rows));
    RowPair& row = starts.rows[y];
    const auto bit = static_cast<unsigned>(std::countr_zero(row));
    row &= row - 1;
    starts.used_rows &= starts.used_rows - static_cast<std::uint64_t>(row == 0);
    return {static_cast<Cell>(y * row_stride + bit % row_stride), bit / row_stride};
}

} // namespace

void find_segments(const PatternBoard& board, const Kernels& kernels,
                   std::vector<Segment>& segments) {
    static const IndexTable table;
    std::array<SegmentStarts, 4> starts;
    kernels.find_starts(rows_of(board), starts);
    segments.clear();
    for_each_direction([&](auto along) {
        while (starts[along].used_rows != 0) {
            const auto [first, side] = take_first(starts[along]);
            const Side view = side ^ board.mover();
            const auto [first_row, stone_row] =
                table.of_stones[view]
                               [board.lines().around(first, along, 0, side).own & segment_bits];
            segments.emplace_back() = {table.kinds[along].data(),
                                       first,
                                       static_cast<std::int16_t>(strides[along]),
                                       first_row,
                                       stone_row,
                                       static_cast<std::uint8_t>(side),
                                       static_cast<std::uint8_t>(view)};
        }
    });
}

} // namespace cinque::master
