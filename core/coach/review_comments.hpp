// Writes a review into a record, which then saves as SGF.
#pragma once

#include "core/coach/review.hpp"
#include "core/records/record.hpp"

namespace cinque {

// `review` is of `line.game`. Each turning point gets its sentence and winning sequence after any
// comment that is there, and the better move as a variation. A second call adds nothing.
void add_review(Record& record, const Line& line, const Review& review,
                const Wording& wording = {});

// "Winning sequence: h8 i9 j10"
Message describe_sequence(const Solution& win);

} // namespace cinque
