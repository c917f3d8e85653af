#include "core/openings/canonical_opening.hpp"

#include "core/game/symmetry.hpp"

#include <algorithm>
#include <array>

namespace cinque {
namespace {

// The same position, with each colour's stones in the order of their points.
Opening with_sorted_stones(Opening opening) {
    std::array<std::vector<Point>, 2> by_colour;
    for (std::size_t index = 0; index < opening.size(); ++index) {
        by_colour[index % 2].push_back(opening[index]);
    }
    for (std::vector<Point>& stones : by_colour) {
        std::sort(stones.begin(), stones.end());
    }
    for (std::size_t index = 0; index < opening.size(); ++index) {
        opening[index] = by_colour[index % 2][index / 2];
    }
    return opening;
}

} // namespace

Opening canonical_opening(const Opening& opening, int size) {
    Opening least = opening;
    for (const Symmetry symmetry : all_symmetries) {
        least = std::min(least, with_sorted_stones(apply(symmetry, opening, size)));
    }
    return least;
}

} // namespace cinque
