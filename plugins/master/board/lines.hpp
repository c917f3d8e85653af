// The board as bits along each of its lines, from which a point's neighbours are one shift away.
#pragma once

#include "plugins/master/board/cell.hpp"

#include <array>
#include <cstddef>
#include <cstdint>

namespace cinque::master {

// A stretch of a line, as one side sees it. A point off the board has its bit set in both masks.
struct Stretch {
    std::uint64_t own = 0;
    std::uint64_t foe = 0;

    [[nodiscard]] constexpr Stretch swapped() const { return {foe, own}; }
    [[nodiscard]] constexpr Stretch shifted(int count) const {
        return {own >> count, foe >> count};
    }
    [[nodiscard]] constexpr std::uint64_t free() const { return ~(own | foe); }
    [[nodiscard]] constexpr std::uint64_t on_board() const { return ~(own & foe); }

    // `count` points from bit `first`, as an index below 4 to the power of `count`.
    [[nodiscard]] constexpr std::size_t key(int first, int count) const {
        const std::uint64_t mask = (std::uint64_t{1} << count) - 1;
        return static_cast<std::size_t>(((own >> first) & mask) | ((foe >> first) & mask) << count);
    }
};

class Lines {
public:
    // How far around() sees each way.
    static constexpr int sight = 10;

    explicit Lines(int size) {
        for (auto& parallel : lines_) {
            parallel.fill({~std::uint64_t{0}, ~std::uint64_t{0}});
        }
        for (int y = 0; y < size; ++y) {
            for (int x = 0; x < size; ++x) {
                toggle(to_cell({x, y}), 0);
                toggle(to_cell({x, y}), 1);
            }
        }
    }

    // Places a stone or lifts it.
    void toggle(Cell cell, Side side) {
        for (const Direction direction : all_directions) {
            lines_[direction][line_of(cell, direction)][side] ^=
                std::uint64_t{1} << (place_of(cell, direction) + sight);
        }
    }

    // The line through `cell` as `side` sees it, with the cell at bit `reach`.
    [[nodiscard]] Stretch around(Cell cell, Direction direction, int reach, Side side = 0) const {
        const Masks& line = lines_[direction][line_of(cell, direction)];
        return Stretch{line[side], line[other(side)]}.shifted(place_of(cell, direction) + sight -
                                                              reach);
    }

private:
    using Masks = std::array<std::uint64_t, 2>;

    static constexpr std::size_t line_of(Cell cell, Direction direction) {
        const auto [x, y] = to_point(cell);
        const std::array<int, 4> lines{y, x, x - y + max_board_size, x + y};
        return static_cast<std::size_t>(lines[direction]);
    }

    static constexpr int place_of(Cell cell, Direction direction) {
        return direction == 1 ? to_point(cell).y : to_point(cell).x;
    }

    std::array<std::array<Masks, std::size_t{2} * max_board_size>, 4> lines_{};
};

} // namespace cinque::master
