// Answers the questions of an Exercise.
#pragma once

#include "core/coach/attempt.hpp"

#include <cstdint>
#include <vector>

namespace cinque {

enum class SolutionPart : std::uint8_t { first_move, whole_line };

// Any threads may call it at once. The calls block, and throw an Error if they cannot search.
class Examiner {
public:
    Examiner() = default;
    Examiner(const Examiner&) = delete;
    Examiner& operator=(const Examiner&) = delete;
    virtual ~Examiner() = default;

    // `move` is a free point.
    virtual Attempt examine(const Challenge& challenge, Point move, const StopSignal& stop) = 0;
    // At least as much of a solution as is asked for. Empty if it finds none.
    virtual std::vector<Point> solve(const Challenge& challenge, SolutionPart part,
                                     const StopSignal& stop) = 0;
};

} // namespace cinque
