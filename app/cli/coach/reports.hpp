// What `solve` and `review` print. docs/coach.md specifies the JSON.
#pragma once

#include "core/review/game_review.hpp"

#include <cinque/tactics/solution.hpp>

#include <span>
#include <string>

namespace cinque::cli {

std::string solution_text(const Solution& solution, Stone attacker, Forcing forcing);
std::string solution_json(const Solution& solution, Stone attacker);

// `stretches` are the reviews of the parts of one game, in order: most games have one.
std::string review_text(std::span<const GameReview> stretches);
std::string review_json(std::span<const GameReview> stretches);

} // namespace cinque::cli
