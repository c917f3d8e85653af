// The points of the 15x15 board as small numbers, and sets of them.
#pragma once

#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>

namespace cinque::perfect {

// 16 * y + x. No cell has x = 15 or y = 15.
using Cell = std::uint8_t;

inline constexpr int board_size = 15;
inline constexpr int row_length = 16;

constexpr Cell cell_at(int x, int y) {
    return static_cast<Cell>(y * row_length + x);
}

constexpr int x_of(Cell cell) {
    return cell % row_length;
}

constexpr int y_of(Cell cell) {
    return cell / row_length;
}

constexpr bool is_on_board(int x, int y) {
    return x >= 0 && x < board_size && y >= 0 && y < board_size;
}

class Cells {
public:
    using Words = std::array<std::uint64_t, 4>;

    constexpr void add(Cell cell) { words_[cell / 64U] |= bit(cell); }

    [[nodiscard]] constexpr bool contains(Cell cell) const {
        return (words_[cell / 64U] & bit(cell)) != 0;
    }

    [[nodiscard]] constexpr bool empty() const {
        return (words_[0] | words_[1] | words_[2] | words_[3]) == 0;
    }

    [[nodiscard]] constexpr const Words& words() const { return words_; }

    // Tries the cells from the lowest up, and stops at the first that passes.
    template <class Test>
    [[nodiscard]] constexpr bool any_of(Test test) const {
        for (std::size_t index = 0; index < words_.size(); ++index) {
            for (std::uint64_t word = words_[index]; word != 0; word &= word - 1) {
                if (test(
                        static_cast<Cell>(static_cast<int>(64 * index) + std::countr_zero(word)))) {
                    return true;
                }
            }
        }
        return false;
    }

    template <class Visit>
    constexpr void for_each(Visit visit) const {
        (void)any_of([&](Cell cell) {
            visit(cell);
            return false;
        });
    }

    // The set must not be empty.
    [[nodiscard]] constexpr Cell first() const {
        std::size_t index = 0;
        while (words_[index] == 0) {
            ++index;
        }
        return static_cast<Cell>(static_cast<int>(64 * index) + std::countr_zero(words_[index]));
    }

    [[nodiscard]] constexpr int size() const {
        int count = 0;
        for_each([&](Cell) { ++count; });
        return count;
    }

    friend constexpr Cells operator|(const Cells& a, const Cells& b) {
        return combine(a, b, [](std::uint64_t x, std::uint64_t y) { return x | y; });
    }
    friend constexpr Cells operator&(const Cells& a, const Cells& b) {
        return combine(a, b, [](std::uint64_t x, std::uint64_t y) { return x & y; });
    }
    friend constexpr Cells operator-(const Cells& a, const Cells& b) {
        return combine(a, b, [](std::uint64_t x, std::uint64_t y) { return x & ~y; });
    }
    friend constexpr bool operator==(const Cells&, const Cells&) = default;

private:
    static constexpr std::uint64_t bit(Cell cell) { return std::uint64_t{1} << (cell % 64U); }

    template <class Operation>
    static constexpr Cells combine(const Cells& a, const Cells& b, Operation operation) {
        Cells result;
        for (std::size_t index = 0; index < result.words_.size(); ++index) {
            result.words_[index] = operation(a.words_[index], b.words_[index]);
        }
        return result;
    }

    Words words_{};
};

inline constexpr Cells all_cells = [] {
    Cells cells;
    for (int y = 0; y < board_size; ++y) {
        for (int x = 0; x < board_size; ++x) {
            cells.add(cell_at(x, y));
        }
    }
    return cells;
}();

} // namespace cinque::perfect
