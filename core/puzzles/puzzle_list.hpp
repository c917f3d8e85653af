// The text that lists puzzles, one on each line. docs/puzzles.md describes it.
#pragma once

#include "core/puzzles/puzzle.hpp"

#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace cinque {

// The positions must be those of games, Black first.
std::string format_puzzles(std::span<const Puzzle> puzzles);

// Throws an Error that names the line that it cannot read, and the cause.
std::vector<Puzzle> parse_puzzles(std::string_view text);

// Easiest first.
const std::vector<Puzzle>& shipped_puzzles();

} // namespace cinque
