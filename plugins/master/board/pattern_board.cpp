#include "plugins/master/board/pattern_board.hpp"

#include <cinque/random.hpp>

namespace cinque::master {
namespace {

constexpr std::uint64_t key_of(Placement stone) {
    return scramble(0x9E3779B97F4A7C15U * (2U * stone.cell + stone.side + 1));
}

constexpr std::uint64_t white_to_move_key = key_of({no_cell, 1});

} // namespace

PatternBoard::PatternBoard(const Position& position)
    : size_(position.size()), table_(&ShapeTable::of(position.rule())),
      hash_(derive_seed(static_cast<std::uint64_t>(size_),
                        static_cast<std::uint64_t>(position.rule()))),
      lines_(size_) {
    for (int y = 0; y < size_; ++y) {
        free_.set_row(y, (1U << size_) - 1);
    }
    for (const Move& move : position.stones()) {
        place({to_cell(move.point), to_side(move.stone)});
    }
    if (position.to_move() == Stone::white) {
        pass_turn();
    }
}

void PatternBoard::play(Cell cell) {
    place({cell, mover_});
    pass_turn();
}

void PatternBoard::take_back() {
    for (const std::size_t first = first_changes_.back(); changes_.size() > first;
         changes_.pop_back()) {
        set_shapes(changes_.back().cell, changes_.back().before);
    }
    first_changes_.pop_back();
    toggle_stone(stones_.back());
    stones_.pop_back();
    pass_turn();
}

void PatternBoard::place(Placement stone) {
    constexpr int reach = ShapeTable::reach;
    stones_.push_back(stone);
    first_changes_.push_back(changes_.size());
    toggle_stone(stone);
    for (const Direction direction : all_directions) {
        const Stretch line = lines_.around(stone.cell, direction, 2 * reach);
        const std::uint64_t neighbours = line.shifted(reach).free() & ((2U << (2 * reach)) - 1);
        for_each_bit(neighbours, [&](int bit) {
            const Cell cell = step(stone.cell, direction, bit - reach);
            const std::array<Shape, 2> made = table_->shapes(line.shifted(bit));
            const BothShapes before = shapes_[cell];
            const BothShapes after{before[0].with(direction, made[0]),
                                   before[1].with(direction, made[1])};
            if (after[0] != before[0] || after[1] != before[1]) {
                changes_.push_back({cell, before});
                set_shapes(cell, after);
            }
        });
    }
}

// A taken cell keeps its shapes, which are right again once the stone is lifted.
void PatternBoard::toggle_stone(Placement stone) {
    lines_.toggle(stone.cell, stone.side);
    free_.toggle(stone.cell);
    hash_ ^= key_of(stone);
    toggle_threats(stone.cell);
}

void PatternBoard::pass_turn() {
    mover_ = other(mover_);
    hash_ ^= white_to_move_key;
}

void PatternBoard::toggle_threats(Cell cell) {
    for (const Side side : both_sides) {
        cells_[side][static_cast<std::size_t>(threat(side, cell))].toggle(cell);
    }
}

void PatternBoard::set_shapes(Cell cell, BothShapes shapes) {
    for (const Side side : both_sides) {
        const Threat before = threat(side, cell);
        const Threat after = table_->threat(shapes[side]);
        if (before != after) {
            cells_[side][static_cast<std::size_t>(before)].toggle(cell);
            cells_[side][static_cast<std::size_t>(after)].toggle(cell);
        }
    }
    shapes_[cell] = shapes;
}

} // namespace cinque::master
