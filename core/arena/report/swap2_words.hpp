// A match's Swap2 openings in words.
#pragma once

#include "core/arena/opening_turn.hpp"
#include "core/arena/results.hpp"
#include "core/arena/schedule.hpp"
#include "core/text/message.hpp"

#include <span>
#include <vector>

namespace cinque {

// A sentence for each turn: "Master took White."
std::vector<Message> describe_turns(std::span<const OpeningTurn> turns, const MatchTerms& terms,
                                    const ScheduledGame& scheduled);

// How the openers fared, what was chosen, and for whom the host decided.
std::vector<Message> swap2_findings(const MatchResults& results);

} // namespace cinque
