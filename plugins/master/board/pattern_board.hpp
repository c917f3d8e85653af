// The board of the search. It knows what a stone of either side would make on each free point, and
// keeps that up to date as moves are played and taken back.
#pragma once

#include "plugins/master/board/cell.hpp"
#include "plugins/master/board/lines.hpp"
#include "plugins/master/board/shapes.hpp"

#include <cinque/position.hpp>

#include <array>
#include <cstdint>
#include <span>
#include <vector>

namespace cinque::master {

struct Placement {
    Cell cell = no_cell;
    Side side = 0;

    friend bool operator==(const Placement&, const Placement&) = default;
};

class PatternBoard {
public:
    explicit PatternBoard(const Position& position);

    // The cell must be free.
    void play(Cell cell);
    // The last play().
    void take_back();

    [[nodiscard]] int size() const { return size_; }
    [[nodiscard]] Side mover() const { return mover_; }
    [[nodiscard]] Side waiter() const { return other(mover_); }
    [[nodiscard]] std::uint64_t hash() const { return hash_; }
    [[nodiscard]] std::uint64_t hash_after(Cell cell) const;
    [[nodiscard]] const Lines& lines() const { return lines_; }
    [[nodiscard]] const ShapeTable& table() const { return *table_; }
    [[nodiscard]] const CellSet& free_cells() const { return free_; }

    // In the order placed.
    [[nodiscard]] std::span<const Placement> stones() const { return stones_; }

    // A cell with a stone has Shapes::of_taken_point().
    [[nodiscard]] Shapes shapes(Side side, Cell cell) const { return spots_[cell].shapes[side]; }
    // For free cells only.
    [[nodiscard]] Threat threat(Side side, Cell cell) const { return spots_[cell].threats[side]; }

    // Where `side` would make exactly this threat, which must not be Threat::none.
    [[nodiscard]] const CellSet& cells(Side side, Threat threat) const {
        return cells_[side][static_cast<std::size_t>(threat)];
    }

    // The stones of both sides, and the free cells where `side` would make any threat.
    [[nodiscard]] const CellSet& taken_or_threatening(Side side) const {
        // Toggling starts from an empty set, so this holds all but the free cells without a threat.
        return cells_[side][static_cast<std::size_t>(Threat::none)];
    }

    [[nodiscard]] bool can_make(Side side, Threat threat) const {
        return !cells(side, threat).empty();
    }

    // Of any kind, or a five.
    [[nodiscard]] bool can_make_four(Side side) const {
        return can_make(side, Threat::lone_four) || can_make(side, Threat::four) ||
               can_make(side, Threat::four_three) || can_make(side, Threat::open_four) ||
               can_make(side, Threat::five);
    }

private:
    // What each side would make on a cell.
    struct alignas(8) Spot {
        std::array<Shapes, 2> shapes{};
        std::array<Threat, 2> threats{};
        Cell cell = no_cell;
    };

    // A stone's free neighbours and its own cell, as they were before it.
    struct Undo {
        std::array<Spot, std::size_t{8} * ShapeTable::reach> spots;
        std::size_t count = 0;
        std::array<Shapes, 2> under_stone;
        // For each side, a bit for each of `spots` where its threat changed.
        std::array<std::uint64_t, 2> new_threats{};
    };

    void place(Placement stone);
    void toggle_stone(Placement stone);
    void pass_turn();
    void toggle_threat(Side side, const Spot& spot);
    void toggle_changed_threats(const Undo& undo);

    int size_;
    const ShapeTable* table_;
    Side mover_ = 0;
    std::uint64_t hash_;
    Lines lines_;
    CellSet free_;
    std::uint64_t neighbour_bits_; // Of a line, around bit ShapeTable::reach.
    std::array<Spot, cell_count> spots_{};
    std::array<std::array<CellSet, threat_count>, 2> cells_{};
    std::vector<Placement> stones_;
    std::vector<Undo> undos_; // For each of `stones_`, and any more that there once were.
};

} // namespace cinque::master
