// Positions for Master's tests, in which stones lie close together as they do in games.
#pragma once

#include "tests/sdk/brute_force.hpp"

#include <cinque/position.hpp>
#include <cinque/random.hpp>

#include <array>
#include <cstdint>

namespace cinque::test {

// Up to `most_stones` in a square of eight points anywhere on the board. Nobody has five.
inline Position skirmish(std::uint64_t seed, int most_stones = 30) {
    Random random(seed);
    const auto below = [&random](int end) {
        return static_cast<int>(random.below(static_cast<std::size_t>(end)));
    };
    const int size = random.pick(std::array{8, 13, 15, 20, max_board_size});
    Position position(size, seed % 2 == 0 ? Rule::freestyle : Rule::standard);
    const Point corner{below(size - 7), below(size - 7)};
    for (int tries = most_stones / 3 + below(most_stones * 2 / 3); tries > 0; --tries) {
        const Point point = corner + Point{below(8), below(8)};
        if (position.board().is_free(point) &&
            !makes_five(position.board(), point, position.to_move())) {
            position.play(point);
        }
    }
    return position;
}

} // namespace cinque::test
