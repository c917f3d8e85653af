// The checks. Each throws a CheckFailure, or returns its outcome.
#pragma once

#include "core/players/check/check.hpp"
#include "core/players/check/check_context.hpp"

namespace cinque {

struct CheckVerdict {
    CheckOutcome outcome = CheckOutcome::passed;
    Message note;
};

// Enough for a legal move, and little enough for hundreds of them.
inline constexpr Limits brief_limits{.move_time = Milliseconds(30)};

// Runs first, and fills in CheckContext::boards.
CheckVerdict check_first_move(CheckContext& context);
CheckVerdict check_boards(CheckContext& context);
CheckVerdict check_full_boards(CheckContext& context);
CheckVerdict check_game(CheckContext& context);

CheckVerdict check_swap2(CheckContext& context);
CheckVerdict check_excluded(CheckContext& context);
CheckVerdict check_clock(CheckContext& context);
CheckVerdict check_cancellation(CheckContext& context);
CheckVerdict check_repeatability(CheckContext& context);
CheckVerdict check_two_instances(CheckContext& context);

} // namespace cinque
