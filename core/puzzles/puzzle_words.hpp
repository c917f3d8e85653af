// Puzzles in words.
#pragma once

#include "core/puzzles/puzzle_book.hpp"

#include <vector>

namespace cinque {

// "Black to play and win in 3 moves."
Message puzzle_task(const Puzzle& puzzle);

// "Wins by fours", as a filter or a heading names it.
Message theme_name(PuzzleTheme theme);

// What the puzzle teaches, for when it is over.
Message theme_lesson(PuzzleTheme theme);

// Names the strongest level of the ladder that fails it. Empty if none does, or none was asked.
Message describe_difficulty(const Puzzle& puzzle);

// A line for each figure that is not about one theme.
std::vector<Message> describe_progress(const PuzzleBook& book, Day today);

} // namespace cinque
