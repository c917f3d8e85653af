// Chances and proofs in words. An estimate always says that it is one, and never reads 0 or 100%.
#pragma once

#include "core/judge/evaluation.hpp"
#include "core/text/message.hpp"

namespace cinque {

// "Black can force a win within 7 moves." or "Estimate: Black 62%, White 38%." `side` is to move.
Message describe_value(Value value, Stone side);

// The same, or how the game has ended.
Message describe_evaluation(const Evaluation& evaluation);

} // namespace cinque
