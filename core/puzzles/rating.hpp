// A person's puzzle rating, by Glickman's Glicko system with each puzzle as an opponent of known
// strength.
#pragma once

namespace cinque {

struct PuzzleRating {
    int value = 750;
    // How uncertain the value is. It shrinks with each puzzle, and so do the steps.
    double deviation = 250;

    friend bool operator==(const PuzzleRating&, const PuzzleRating&) = default;
};

PuzzleRating rating_after(PuzzleRating before, int puzzle_rating, bool solved);

} // namespace cinque
