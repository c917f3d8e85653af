// What `solve` and `review` print. docs/coach.md specifies the JSON.
#pragma once

#include "core/review/game_review.hpp"
#include "core/review/student.hpp"

#include <cinque/tactics/solution.hpp>

#include <span>
#include <string>

namespace cinque::cli {

std::string solution_text(const Solution& solution, Stone attacker, Forcing forcing);
std::string solution_json(const Solution& solution, Stone attacker);

// `stretches` are the reviews of the parts of one game, in order: most games have one.
std::string review_text(std::span<const GameReview> stretches, Student student);
std::string review_json(std::span<const GameReview> stretches, Student student);

} // namespace cinque::cli
