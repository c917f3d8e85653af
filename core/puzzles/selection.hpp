// Which puzzle to set next. Each answer is an index into PuzzleBook::entries().
#pragma once

#include "core/puzzles/puzzle_book.hpp"

#include <cstddef>
#include <optional>
#include <span>

namespace cinque {

// An empty member lets every puzzle through.
struct PuzzleFilter {
    std::optional<PuzzleTheme> theme{};
    std::optional<Rule> rule{};

    [[nodiscard]] bool accepts(const Puzzle& puzzle) const;
};

// Failed puzzles that are due and the user's missed wins take turns with new puzzles near the
// user's rating. Once those run out, the others come round again. `earlier` are those set since the
// window opened, in order. Nothing if the filter lets no puzzle through.
std::optional<std::size_t> next_puzzle(const PuzzleBook& book, const PuzzleFilter& filter,
                                       std::span<const std::size_t> earlier, Day today);

// The same for everybody, and of middling difficulty. None returns before all have had a day.
std::size_t puzzle_of_the_day(const PuzzleBook& book, Day today);

} // namespace cinque
