// The labelled positions of ../shared/puzzles.
#pragma once

#include "core/game/notation.hpp"
#include "core/text/strings.hpp"
#include "tests/support/shared_data.hpp"

#include <string>
#include <vector>

namespace cinque::test {

inline constexpr const char* shared_puzzle_file = "puzzles/puzzles.tsv";

struct SharedPuzzle {
    std::string moves;
    Position position;
    bool wins = false; // Otherwise the task is to block.
    int length = 0;    // Of the shortest win by fours.
    std::vector<Point> accepted;
};

inline std::vector<SharedPuzzle> shared_puzzles() {
    std::vector<SharedPuzzle> puzzles;
    for (const std::vector<std::string>& row : shared_table(shared_puzzle_file)) {
        const Game game = replay(parse_points(row.at(2)), parse_integer<int>(row.at(0)).value(),
                                 parse_rule(row.at(1)).value());
        puzzles.push_back({row.at(2), game.position(), row.at(3) != "block",
                           parse_integer<int>(row.at(4)).value_or(0), parse_points(row.at(5))});
    }
    return puzzles;
}

} // namespace cinque::test
