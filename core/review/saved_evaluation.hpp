// An evaluation as the value of an SGF property: "1509241445,66666 200 only,200 h9i9,L12 g7".
// docs/coach.md specifies it.
#pragma once

#include "core/judge/evaluation.hpp"

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace cinque {

std::string format_evaluation(const Evaluation& evaluation, const Position& position);

// Nothing if it was made for another position. If that was only turned or mirrored since, the lines
// are turned with it. Throws an Error if the text is damaged.
std::optional<Evaluation> parse_evaluation(std::string_view text, const Position& position);

// Other programs may wrap a long value, so any white space parts two words.
std::vector<std::string_view> split_at_white_space(std::string_view text);

} // namespace cinque
