// The checks. Each throws a CheckFailure, or returns its outcome.
#pragma once

#include "core/players/check/check.hpp"
#include "core/players/check/examiner.hpp"

namespace cinque {

struct CheckVerdict {
    CheckOutcome outcome = CheckOutcome::passed;
    Message note;
};

// Enough for a legal move, and little enough for hundreds of them.
inline constexpr Limits brief_limits{.move_time = Milliseconds(30)};

// Runs first, and finds the examiner's boards.
CheckVerdict check_first_move(Examiner& examiner);
CheckVerdict check_boards(Examiner& examiner);
CheckVerdict check_full_boards(Examiner& examiner);
CheckVerdict check_game(Examiner& examiner);

CheckVerdict check_clock(Examiner& examiner);
CheckVerdict check_cancellation(Examiner& examiner);
CheckVerdict check_repeatability(Examiner& examiner);
CheckVerdict check_two_instances(Examiner& examiner);

} // namespace cinque
