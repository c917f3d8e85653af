// A player's lines in words. An estimate always says that it is one, and never reads 0 or 100%.
#pragma once

#include "core/judge/evaluation.hpp"
#include "core/text/message.hpp"

#include <cinque/request.hpp>

namespace cinque {

// What fits on a point: "62", "3%", "W7" or "L4". Empty if the report has neither a chance nor a
// proof.
Message badge_of(const Report& report);
Message badge_of(Value value);

// "h9: about 62%, then i10 j9 k8"
Message describe_line(const Report& report);

// What a player's best line says of the position, or only its move if it gave no figure.
Message describe_best_line(const Report& report, Stone side);

} // namespace cinque
