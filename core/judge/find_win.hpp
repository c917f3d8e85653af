// Looks for any forced win: first by threats alone, and then with quiet moves too.
#pragma once

#include "core/judge/judge.hpp"

#include <cinque/tactics/solution.hpp>

#include <cstdint>

namespace cinque {

inline constexpr std::int64_t usual_solve_nodes = 6'000'000;

// For the side to move, in a game that is not over. Verdict::none still means only that there is no
// win by threats, and `shortest` speaks of those alone. `nodes` bounds all of the work.
Solution find_win(Judge& judge, const Position& position, std::int64_t nodes);

} // namespace cinque
