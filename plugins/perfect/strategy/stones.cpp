#include "plugins/perfect/strategy/stones.hpp"

#include <tuple>

namespace cinque::perfect {
namespace {

const auto turned_cells = [] {
    std::array<std::array<Cell, 256>, symmetry_count> table{};
    for (Symmetry symmetry = 0; symmetry < symmetry_count; ++symmetry) {
        all_cells.for_each([&](Cell cell) {
            const int x = (symmetry & 1U) != 0 ? board_size - 1 - x_of(cell) : x_of(cell);
            const int y = (symmetry & 2U) != 0 ? board_size - 1 - y_of(cell) : y_of(cell);
            table[symmetry][cell] = (symmetry & 4U) != 0 ? cell_at(y, x) : cell_at(x, y);
        });
    }
    return table;
}();

std::array<Cells, symmetry_count> images_of(const Cells& cells) {
    std::array<Cells, symmetry_count> images;
    cells.for_each([&](Cell cell) {
        for (Symmetry symmetry = 0; symmetry < symmetry_count; ++symmetry) {
            images[symmetry].add(turned(cell, symmetry));
        }
    });
    return images;
}

} // namespace

Cell turned(Cell cell, Symmetry symmetry) {
    return turned_cells[symmetry][cell];
}

Cell turned_back(Cell cell, Symmetry symmetry) {
    // The two quarter turns undo each other, and the rest undo themselves.
    constexpr std::array<Symmetry, symmetry_count> inverse{0, 1, 2, 3, 4, 6, 5, 7};
    return turned(cell, inverse[symmetry]);
}

Stones Stones::with_black(Cell cell) const {
    Stones next = *this;
    next.black.add(cell);
    return next;
}

Stones Stones::with_white(Cell cell) const {
    Stones next = *this;
    next.white.add(cell);
    return next;
}

std::uint64_t Stones::hash() const {
    std::uint64_t sum = 0;
    for (const Cells& cells : {black, white}) {
        for (const std::uint64_t word : cells.words()) {
            sum = (sum ^ word) * 0x9E3779B97F4A7C15U;
            sum = (sum ^ (sum >> 32U)) * 0xD6E8FEB86659FD93U;
            sum ^= sum >> 32U;
        }
    }
    return sum;
}

Stones turned(const Stones& stones, Symmetry symmetry) {
    return {images_of(stones.black)[symmetry], images_of(stones.white)[symmetry]};
}

Image least_image(const Stones& stones) {
    const auto black = images_of(stones.black);
    const auto white = images_of(stones.white);
    Symmetry least = 0;
    for (Symmetry symmetry = 1; symmetry < symmetry_count; ++symmetry) {
        if (std::tie(black[symmetry].words(), white[symmetry].words()) <
            std::tie(black[least].words(), white[least].words())) {
            least = symmetry;
        }
    }
    return {{black[least], white[least]}, least};
}

} // namespace cinque::perfect
