// Chances and proofs in words. An estimate always says that it is one, and never reads 0 or 100%.
#pragma once

#include "core/analysis/chance_curve.hpp"
#include "core/text/message.hpp"

#include <cinque/request.hpp>

namespace cinque {

// What fits on a point: "62", "W7" or "L4". Empty if the report has neither a chance nor a proof.
Message badge_of(const Report& report);

// "h9: about 62%, then i10 j9 k8"
Message describe_line(const Report& report);

// "Black wins in 7." or "Estimate: Black 62%, White 38%."
Message describe_outlook(const Outlook& outlook);

// The same of a player's best line, or only its move if it gave no figure.
Message describe_best_line(const Report& report, Stone side);

// "Estimate: h9 lowers the chance of White from 60% to 20%."
Message describe_drop(const Outlook& before, Point played, const Outlook& after);

} // namespace cinque
