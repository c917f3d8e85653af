// Points as single numbers, and sets of them.
#pragma once

#include <cinque/board.hpp>

#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <type_traits>
#include <utility>

namespace cinque::master {

// x + 32 y, on a board of any size.
using Cell = std::uint16_t;

inline constexpr int row_stride = 32;
inline constexpr std::size_t cell_count = std::size_t{row_stride} * max_board_size;
inline constexpr Cell no_cell = cell_count - 1;

constexpr Cell to_cell(Point point) {
    return static_cast<Cell>(point.y * row_stride + point.x);
}

constexpr Point to_point(Cell cell) {
    return {cell % row_stride, cell / row_stride};
}

// An index into cinque::directions.
using Direction = std::size_t;
inline constexpr std::array<Direction, 4> all_directions{0, 1, 2, 3};

// Passes each direction as a constant, for the few loops that must be unrolled.
template <class Visit>
constexpr void for_each_direction(Visit visit) {
    visit(std::integral_constant<Direction, 0>());
    visit(std::integral_constant<Direction, 1>());
    visit(std::integral_constant<Direction, 2>());
    visit(std::integral_constant<Direction, 3>());
}

// From a cell to the next, in each direction. Inside step(), GCC would build this on each call.
inline constexpr std::array<int, 4> strides{1, row_stride, 1 + row_stride, 1 - row_stride};

constexpr Cell step(Cell cell, Direction direction, int count) {
    return static_cast<Cell>(cell + strides[direction] * count);
}

// An index for each colour: 0 is Black.
using Side = std::size_t;
inline constexpr std::array<Side, 2> both_sides{0, 1};

constexpr Side other(Side side) {
    return side ^ 1U;
}

constexpr Side to_side(Stone stone) {
    return stone == Stone::black ? 0 : 1;
}

// Calls `visit` with the position of each bit that is set, lowest first.
template <class Bits, class Visit>
constexpr void for_each_bit(Bits bits, Visit visit) {
    for (; bits != 0; bits &= bits - 1) {
        visit(std::countr_zero(bits));
    }
}

class CellSet {
public:
    [[nodiscard]] bool empty() const { return used_rows_ == 0; }
    [[nodiscard]] std::uint32_t row(int y) const { return rows_[static_cast<std::size_t>(y)]; }

    [[nodiscard]] bool contains(Cell cell) const {
        return ((row(cell / row_stride) >> (cell % row_stride)) & 1U) != 0;
    }

    // The set must not be empty.
    [[nodiscard]] Cell first() const {
        const int y = std::countr_zero(used_rows_);
        return to_cell({std::countr_zero(row(y)), y});
    }

    [[nodiscard]] bool has_several() const {
        return !empty() && (!std::has_single_bit(used_rows_) ||
                            !std::has_single_bit(row(std::countr_zero(used_rows_))));
    }

    void set_row(int y, std::uint32_t bits) {
        rows_[static_cast<std::size_t>(y)] = bits;
        used_rows_ = (used_rows_ & ~(1U << y)) | (static_cast<std::uint32_t>(bits != 0) << y);
    }

    void toggle(Cell cell) {
        set_row(cell / row_stride, row(cell / row_stride) ^ (1U << (cell % row_stride)));
    }

    // `visit` may remove the cell that it is given.
    template <class Visit>
    void for_each(Visit visit) const {
        for_each_bit(used_rows_, [&](int y) {
            for_each_bit(row(y), [&](int x) { visit(to_cell({x, y})); });
        });
    }

private:
    std::uint32_t used_rows_ = 0;
    std::array<std::uint32_t, max_board_size> rows_{};
};

// A list with room for every point, which allocates nothing.
template <class Item>
class CellList {
public:
    // User-provided, so that the items are left unset.
    CellList() {} // NOLINT(modernize-use-equals-default)

    void push_back(Item item) { items_[size_++] = item; }
    void clear() { size_ = 0; }

    // Removes an item, and puts the last one in its place.
    Item take(Item* item) { return std::exchange(*item, items_[--size_]); }

    [[nodiscard]] std::size_t size() const { return size_; }
    [[nodiscard]] bool empty() const { return size_ == 0; }
    Item& operator[](std::size_t index) { return items_[index]; }
    const Item& operator[](std::size_t index) const { return items_[index]; }
    [[nodiscard]] Item* begin() { return items_.data(); }
    [[nodiscard]] Item* end() { return items_.data() + size_; }
    [[nodiscard]] const Item* begin() const { return items_.data(); }
    [[nodiscard]] const Item* end() const { return items_.data() + size_; }

private:
    std::size_t size_ = 0;
    std::array<Item, std::size_t{max_board_size} * max_board_size> items_;
};

using Cells = CellList<Cell>;

} // namespace cinque::master
