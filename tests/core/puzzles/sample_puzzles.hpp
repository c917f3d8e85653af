// Stand-in puzzles of known theme and rating, for tests that never solve them.
#pragma once

#include "core/puzzles/puzzle_book.hpp"

#include <chrono>
#include <cstddef>
#include <vector>

namespace cinque::test {

inline constexpr Day some_day{std::chrono::days(20'000)};

inline void save_at_once(const PuzzleBook::Write& write) {
    write();
}

// Ten of each difficulty, easiest first. The themes and the rules take turns.
inline std::vector<Puzzle> sample_puzzles() {
    std::vector<Puzzle> puzzles;
    for (std::size_t index = 0; index < 10 * ladder_levels; ++index) {
        Position position(15, index % 2 == 0 ? Rule::freestyle : Rule::standard);
        position.play({1, 0});
        position.play({static_cast<int>(index % 15), 1 + static_cast<int>(index / 15)});
        puzzles.push_back({.position = position,
                           .theme = shipped_themes[index % shipped_themes.size()],
                           .moves = 3,
                           .solved_by = LevelSet().set() << index / 10});
    }
    return puzzles;
}

} // namespace cinque::test
