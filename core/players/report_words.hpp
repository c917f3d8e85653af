// A player's report in words.
#pragma once

#include "core/text/message.hpp"

#include <cinque/request.hpp>

#include <string>
#include <vector>

namespace cinque {

// A score of 0 is also what a player sends that has none.
bool has_score(const Report& report);

// "depth 8", "score +35", "chance 62%" or "wins in 4", "1500 nodes": those that the report has.
std::vector<Message> report_figures(const Report& report);

// "h9 i10 j9"
std::string line_text(const Report& report);

// The figures in English with commas between them, or "line" if there are none.
std::string figures_text(const Report& report);

} // namespace cinque
