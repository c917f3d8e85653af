// The eight ways to turn or mirror a square board.
#pragma once

#include <cinque/position.hpp>

#include <algorithm>
#include <array>
#include <cstdint>
#include <vector>

namespace cinque {

// As the board is drawn, with a1 at the bottom left. A value's bits say what it does, in this
// order: 1 reverses the columns, 2 reverses the rows, and 4 exchanges columns and rows.
enum class Symmetry : std::uint8_t {
    identity,
    mirror_left_right,
    mirror_top_bottom,
    half_turn,
    mirror_rising_diagonal, // a1 stays where it is.
    turn_clockwise,
    turn_anticlockwise,
    mirror_falling_diagonal,
};

inline constexpr std::array all_symmetries{
    Symmetry::identity,           Symmetry::mirror_left_right,       Symmetry::mirror_top_bottom,
    Symmetry::half_turn,          Symmetry::mirror_rising_diagonal,  Symmetry::turn_clockwise,
    Symmetry::turn_anticlockwise, Symmetry::mirror_falling_diagonal,
};

// Where the point goes on a board of this size.
constexpr Point apply(Symmetry symmetry, Point point, int size) {
    const auto bits = static_cast<unsigned>(symmetry);
    const int x = (bits & 1U) != 0 ? size - 1 - point.x : point.x;
    const int y = (bits & 2U) != 0 ? size - 1 - point.y : point.y;
    return (bits & 4U) != 0 ? Point{y, x} : Point{x, y};
}

inline std::vector<Point> apply(Symmetry symmetry, std::vector<Point> points, int size) {
    for (Point& point : points) {
        point = apply(symmetry, point, size);
    }
    return points;
}

// Whether a symmetry that the position has takes one move to the other.
inline bool are_alike(const Position& position, Point move, Point other) {
    return std::ranges::any_of(all_symmetries, [&](Symmetry symmetry) {
        const auto keeps = [&](const Move& stone) {
            return position.board().at(apply(symmetry, stone.point, position.size())) ==
                   stone.stone;
        };
        return apply(symmetry, move, position.size()) == other &&
               std::ranges::all_of(position.stones(), keeps);
    });
}

// The one symmetry that does `first` and then `second`.
constexpr Symmetry compose(Symmetry first, Symmetry second) {
    // No two symmetries take this point to the same place.
    constexpr Point probe{0, 1};
    constexpr int size = 4;
    const Point image = apply(second, apply(first, probe, size), size);
    return *std::find_if(all_symmetries.begin(), all_symmetries.end(),
                         [&](Symmetry both) { return apply(both, probe, size) == image; });
}

// A mirror or a half turn undoes itself.
constexpr Symmetry inverse(Symmetry symmetry) {
    if (symmetry == Symmetry::turn_clockwise) {
        return Symmetry::turn_anticlockwise;
    }
    return symmetry == Symmetry::turn_anticlockwise ? Symmetry::turn_clockwise : symmetry;
}

} // namespace cinque
