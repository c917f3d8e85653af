// How SGF spells points, text and results, in both directions.
#pragma once

#include "core/records/header.hpp"

#include <optional>
#include <string>
#include <string_view>

namespace cinque::sgf {

// Marks a rule that Cinque assumed. Its value is that rule.
inline constexpr std::string_view assumed_rule_id = "CQRU";
// RE has no word for the cause of a draw.
inline constexpr std::string_view ending_id = "CQE";
inline constexpr std::string_view agreement_word = "agreement";

// For anything but a point on the board, the first gives nothing and the second throws an Error.
std::optional<Point> find_point(std::string_view text, int size);
Point read_point(std::string_view text, int size);
std::string write_point(Point point, int size);

// Throws an Error for a board that Cinque does not have.
int read_size(std::string_view text);

std::string unescape(std::string_view text);
std::string escape(std::string_view text);

// Nothing for a result that says more, or other, than an Outcome can.
std::optional<Outcome> read_outcome(std::string_view text);
// What a word such as "resign" means as `side`'s move. `word` is in lower case.
std::optional<Outcome> read_loss(std::string_view word, Stone side);
std::string write_outcome(Outcome outcome);
// Such as "B+6.5". Five-in-a-row programs write "W+1" for a plain win.
bool is_score(std::string_view result);

} // namespace cinque::sgf
