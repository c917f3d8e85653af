#include "plugins/master/board/moves.hpp"

#include <algorithm>

namespace cinque::master {
namespace {

constexpr int shape_reach = ShapeTable::reach;

// The bits of a line's free points that share a row of five with the point at `shape_reach`.
std::uint64_t free_within_four(Stretch line) {
    return line.free() & 0b01111'0'11110U;
}

// The cells on which the mover leaves the waiting side less than an open four on `target`.
CellSet spoilers_of(const PatternBoard& board, Cell target) {
    const Shapes shapes = board.shapes(board.waiter(), target);
    CellSet spoilers;
    spoilers.toggle(target);
    for (const Direction direction : all_directions) {
        if (shapes[direction] < Shape::four) {
            continue;
        }
        const Stretch line = board.lines().around(target, direction, shape_reach, board.waiter());
        for_each_bit(free_within_four(line), [&](int bit) {
            const Shape left =
                board.table().shapes({line.own, line.foe | std::uint64_t{1} << bit})[0];
            if (board.table().threat(shapes.with(direction, left)) < Threat::open_four) {
                spoilers.toggle(step(target, direction, bit - shape_reach));
            }
        });
    }
    return spoilers;
}

} // namespace

CellSet blocks_of_three(const PatternBoard& board) {
    const CellSet& targets = board.cells(board.waiter(), Threat::open_four);
    const Cell first = targets.first();
    CellSet blocks = spoilers_of(board, first);
    const auto keep_if = [&blocks](auto is_kept) {
        blocks.for_each([&](Cell cell) {
            if (!is_kept(cell)) {
                blocks.toggle(cell);
            }
        });
    };
    targets.for_each([&](Cell target) {
        if (target != first && !blocks.empty()) {
            const CellSet spoilers = spoilers_of(board, target);
            keep_if([&](Cell cell) { return spoilers.contains(cell); });
        }
    });
    keep_if([&](Cell cell) { return board.threat(board.mover(), cell) < Threat::lone_four; });
    return blocks;
}

Cells fours_of_mover(const PatternBoard& board) {
    Cells fours;
    for (const Threat kind :
         {Threat::open_four, Threat::four_three, Threat::four, Threat::lone_four}) {
        board.cells(board.mover(), kind).for_each([&](Cell cell) { fours.push_back(cell); });
    }
    return fours;
}

CellSet cells_near_stones(const PatternBoard& board) {
    const int size = board.size();
    CellSet near;
    if (board.stones().empty()) {
        near.toggle(to_cell({size / 2, size / 2}));
        return near;
    }
    constexpr std::size_t margin = 3;
    std::array<std::uint32_t, max_board_size + 2 * margin> reached{};
    for (int y = 0; y < size; ++y) {
        const std::uint32_t stones = ~board.free_cells().row(y) & ((1U << size) - 1);
        const std::uint32_t square =
            stones | stones << 1U | stones >> 1U | stones << 2U | stones >> 2U;
        const std::uint32_t rays = stones | stones << 3U | stones >> 3U;
        const std::array spread{rays, square, square, square | rays, square, square, rays};
        for (std::size_t offset = 0; offset < spread.size(); ++offset) {
            reached[static_cast<std::size_t>(y) + offset] |= spread[offset];
        }
    }
    for (int y = 0; y < size; ++y) {
        near.set_row(y, reached[static_cast<std::size_t>(y) + margin] & board.free_cells().row(y));
    }
    return near;
}

Cells sensible_moves(const PatternBoard& board) {
    const Pressure pressure = pressure_on(board);
    Cells moves = pressure == Pressure::three ? fours_of_mover(board) : Cells();
    const auto add = [&moves](Cell cell) { moves.push_back(cell); };
    if (pressure == Pressure::four) {
        add(board.cells(board.waiter(), Threat::five).first());
    } else if (pressure == Pressure::three) {
        blocks_of_three(board).for_each(add);
    } else {
        cells_near_stones(board).for_each(add);
    }
    return moves;
}

bool prepares_threat(const PatternBoard& board, Cell cell) {
    const Side mover = board.mover();
    const Shapes shapes = board.shapes(mover, cell);
    bool prepares = false;
    for (const Direction direction : all_directions) {
        if (prepares || shapes[direction] == Shape::none || shapes[direction] >= Shape::four) {
            continue;
        }
        Stretch line = board.lines().around(cell, direction, 2 * shape_reach, mover);
        line.own |= 1U << (2 * shape_reach);
        for_each_bit(free_within_four(line.shifted(shape_reach)), [&](int bit) {
            const Shapes before = board.shapes(mover, step(cell, direction, bit - shape_reach));
            const Shape grown = board.table().shapes(line.shifted(bit))[0];
            const Threat threat = board.table().threat(before.with(direction, grown));
            prepares |= grown > before[direction] &&
                        (threat == Threat::double_three || threat >= Threat::four);
        });
    }
    return prepares;
}

Cell block_of_four(const PatternBoard& board, Cell cell) {
    const Shapes shapes = board.shapes(board.mover(), cell);
    const Direction direction =
        *std::find_if(all_directions.begin(), all_directions.end(),
                      [shapes](Direction each) { return shapes[each] >= Shape::four; });
    const Stretch line = board.lines().around(cell, direction, shape_reach, board.mover());
    Cell block = no_cell;
    for_each_bit(free_within_four(line), [&](int bit) {
        if (board.table().shapes({line.own | std::uint64_t{1} << bit, line.foe})[0] ==
            Shape::five) {
            block = step(cell, direction, bit - shape_reach);
        }
    });
    return block;
}

} // namespace cinque::master
