// The two steps of a hint in an exercise: the idea, and then the move.
#pragma once

#include "core/text/message.hpp"

#include <cinque/position.hpp>

#include <optional>
#include <vector>

namespace cinque {

struct ExerciseHint {
    Message sentence;
    std::vector<Point> stones{}; // Those that the move works with, or against.
    std::optional<Point> move{}; // Only in the second step.
};

// Says what kind of move to look for, and never where. `defends` if the task is to stop a win.
ExerciseHint hint_at_idea(const Position& position, Point move, bool defends);

} // namespace cinque
