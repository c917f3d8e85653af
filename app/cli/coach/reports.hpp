// What `solve` and `review` print. docs/coach.md specifies the JSON.
#pragma once

#include "core/coach/review.hpp"

#include <string>

namespace cinque::cli {

std::string solution_text(const Solution& solution, Stone attacker, Forcing forcing);
std::string solution_json(const Solution& solution, Stone attacker);

std::string review_text(const Review& review);
std::string review_json(const Review& review, std::size_t moves);

} // namespace cinque::cli
