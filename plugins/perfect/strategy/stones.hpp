// A position without the order of its moves, and its eight images under the board's symmetries.
#pragma once

#include "plugins/perfect/strategy/cells.hpp"

#include <cstdint>

namespace cinque::perfect {

// A bit each for mirroring x, mirroring y, and then swapping the two.
using Symmetry = unsigned;
inline constexpr Symmetry symmetry_count = 8;

Cell turned(Cell cell, Symmetry symmetry);
Cell turned_back(Cell cell, Symmetry symmetry);

struct Stones {
    Cells black;
    Cells white;

    [[nodiscard]] Cells free() const { return all_cells - black - white; }
    [[nodiscard]] Stones with_black(Cell cell) const;
    [[nodiscard]] Stones with_white(Cell cell) const;
    [[nodiscard]] std::uint64_t hash() const;

    friend bool operator==(const Stones&, const Stones&) = default;
};

Stones turned(const Stones& stones, Symmetry symmetry);

struct Image {
    Stones stones;
    Symmetry symmetry = 0; // Which leads to it.
};

// All eight images of a position have the same least image.
Image least_image(const Stones& stones);

} // namespace cinque::perfect
