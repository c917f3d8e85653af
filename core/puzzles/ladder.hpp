// Measures a puzzle's difficulty by setting it to each level of the computer.
#pragma once

#include "core/judge/judge.hpp"
#include "core/puzzles/puzzle.hpp"

#include <memory>
#include <vector>

namespace cinque {

class PuzzleLadder {
public:
    // Throws an Error if a level cannot be loaded.
    PuzzleLadder();

    // A level solves a win as a person must: by playing it out to the five, without a move that
    // lets it go.
    LevelSet levels_that_solve(const Puzzle& puzzle, Judge& judge);

private:
    std::vector<std::unique_ptr<Player>> levels_;
};

} // namespace cinque
