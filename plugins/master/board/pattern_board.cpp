#include "plugins/master/board/pattern_board.hpp"

#include <cinque/random.hpp>

namespace cinque::master {
namespace {

constexpr std::uint64_t key_of(Placement stone) {
    return scramble(0x9E3779B97F4A7C15U * (2U * stone.cell + stone.side + 1));
}

constexpr std::uint64_t white_to_move_key = key_of({no_cell, 1});

// Only where a six does not win can a stone matter five points away.
std::uint64_t neighbours_that_matter(Rule rule) {
    switch (rule) {
    case Rule::freestyle:
        return 0b01111'0'11110U;
    case Rule::standard:
        break;
    }
    return 0b11111'0'11111U;
}

} // namespace

PatternBoard::PatternBoard(const Position& position)
    : size_(position.size()), table_(&ShapeTable::of(position.rule())),
      hash_(derive_seed(static_cast<std::uint64_t>(size_),
                        static_cast<std::uint64_t>(position.rule()))),
      lines_(size_), neighbour_bits_(neighbours_that_matter(position.rule())) {
    for (Cell cell = 0; cell < cell_count; ++cell) {
        spots_[cell].cell = cell;
    }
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
    const Undo& undo = undos_[stones_.size() - 1];
    toggle_changed_threats(undo);
    for (const Spot& spot : std::span(undo.spots).first(undo.count)) {
        spots_[spot.cell] = spot;
    }
    spots_[stones_.back().cell].shapes = undo.under_stone;
    toggle_stone(stones_.back());
    stones_.pop_back();
    pass_turn();
}

std::uint64_t PatternBoard::hash_after(Cell cell) const {
    return hash_ ^ key_of({cell, mover_}) ^ white_to_move_key;
}

// It rewrites every neighbour, since asking which ones change would cost more.
void PatternBoard::place(Placement stone) {
    constexpr int reach = ShapeTable::reach;
    if (undos_.size() == stones_.size()) {
        undos_.emplace_back();
    }
    Undo& undo = undos_[stones_.size()];
    stones_.push_back(stone);
    toggle_stone(stone);
    undo.under_stone = std::exchange(spots_[stone.cell].shapes,
                                     {Shapes::of_taken_point(), Shapes::of_taken_point()});

    const ShapeTable& table = *table_;
    std::size_t count = 0;
    std::array<std::uint64_t, 2> new_threats{};
    for_each_direction([&](auto direction) {
        const Stretch line = lines_.around(stone.cell, direction, 2 * reach);
        for_each_bit(line.shifted(reach).free() & neighbour_bits_, [&](int bit) {
            Spot& spot = spots_[step(stone.cell, direction, bit - reach)];
            undo.spots[count] = spot;
            const std::array<Shape, 2> made = table.shapes(line.shifted(bit));
            const std::array shapes{spot.shapes[0].with(direction, made[0]),
                                    spot.shapes[1].with(direction, made[1])};
            const std::array threats{table.threat(shapes[0]), table.threat(shapes[1])};
            new_threats[0] |= static_cast<std::uint64_t>(threats[0] != spot.threats[0]) << count;
            new_threats[1] |= static_cast<std::uint64_t>(threats[1] != spot.threats[1]) << count;
            ++count;
            spot.shapes = shapes;
            spot.threats = threats;
        });
    });
    undo.count = count;
    undo.new_threats = new_threats;
    toggle_changed_threats(undo);
}

// A taken cell keeps its threats, which are right again once the stone is lifted.
void PatternBoard::toggle_stone(Placement stone) {
    lines_.toggle(stone.cell, stone.side);
    free_.toggle(stone.cell);
    hash_ ^= key_of(stone);
    for (const Side side : both_sides) {
        toggle_threat(side, spots_[stone.cell]);
    }
}

void PatternBoard::pass_turn() {
    mover_ = other(mover_);
    hash_ ^= white_to_move_key;
}

void PatternBoard::toggle_threat(Side side, const Spot& spot) {
    cells_[side][static_cast<std::size_t>(spot.threats[side])].toggle(spot.cell);
}

// Moves the cells from the sets of their old threats to those of the new, or back.
void PatternBoard::toggle_changed_threats(const Undo& undo) {
    for (const Side side : both_sides) {
        for_each_bit(undo.new_threats[side], [&](int index) {
            const Spot& before = undo.spots[static_cast<std::size_t>(index)];
            toggle_threat(side, before);
            toggle_threat(side, spots_[before.cell]);
        });
    }
}

} // namespace cinque::master
