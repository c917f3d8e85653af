#include "core/players/check/positions.hpp"

#include <cinque/random.hpp>

#include <array>

namespace cinque {

Position random_opening(int size, Rule rule, int stones, std::uint64_t seed) {
    Random random(seed);
    const auto offset = [&] { return static_cast<int>(random.below(5)) - 2; };
    Position position(size, rule);
    while (position.board().stone_count() < stones) {
        const Point point = position.board().centre() + Point{offset(), offset()};
        if (position.board().is_free(point)) {
            position.play(point);
        }
    }
    return position;
}

Position corner_position(int size, Rule rule) {
    Position position(size, rule);
    for (const Point point : {Point{0, 0}, Point{size - 1, size - 1}, Point{0, size - 1}}) {
        position.play(point);
    }
    return position;
}

Position nearly_full_position(int size, Rule rule, int free_points) {
    Position position(size, rule);
    // In this pattern no line has more than two of a colour in a row.
    std::array<std::vector<Point>, 2> sides;
    for (const Point point : position.board().free_points()) {
        sides[static_cast<std::size_t>((point.x / 2 + point.y) % 2)].push_back(point);
    }
    for (std::size_t turn = 0; position.board().stone_count() < size * size - free_points; ++turn) {
        const std::vector<Point>& side = sides[turn % 2];
        if (turn / 2 == side.size()) {
            break;
        }
        position.play(side[turn / 2]);
    }
    return position;
}

Position set_up_position(int size, Rule rule) {
    Position position(size, rule);
    position.set_up({position.board().centre(), Stone::white});
    position.set_up({position.board().centre() + Point{1, 0}, Stone::white});
    position.set_to_move(Stone::white);
    return position;
}

} // namespace cinque
