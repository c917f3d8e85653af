// The SDK's solver, compiled once. It tells a win by fours from one by threes, and finds the
// shortest. Whether a position is won is a question for the Judge, which also sees quiet moves.
#pragma once

#include <cinque/position.hpp>
#include <cinque/tactics/solution.hpp>

namespace cinque {

// Whether the side to move has a win by threats. The game must not be over.
Solution solve(const Position& position, const SolveLimits& limits = {});

} // namespace cinque
