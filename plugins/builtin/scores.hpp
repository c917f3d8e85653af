// What a point and a position are worth, from the five-point lines that hold one colour only.
#pragma once

#include <cinque/random.hpp>
#include <cinque/tactics/threat_board.hpp>

#include <cstddef>
#include <vector>

namespace cinque::builtin {

struct ScoredPoint {
    Point point;
    int score = 0;
};

// Up to `count` free points, best first, by what a stone there builds and what it blocks. A five
// comes before a block of one, and that before all else. `random` breaks ties.
std::vector<ScoredPoint> best_points(const ThreatBoard& board, Stone stone, std::size_t count,
                                     Random& random);

// How well placed the side to move is.
int standing(const ThreatBoard& board, Stone to_move);

} // namespace cinque::builtin
