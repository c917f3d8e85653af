// Makes puzzles out of games between two players.
#pragma once

#include "core/players/player.hpp"
#include "core/puzzles/puzzle.hpp"

#include <cstddef>
#include <cstdint>
#include <functional>
#include <span>
#include <vector>

namespace cinque {

struct PuzzleOrder {
    std::size_t count = 240;
    // In equal shares, for as long as the games give all of them.
    std::vector<PuzzleTheme> themes{shipped_themes.begin(), shipped_themes.end()};
    int longest = 9; // Of a win, in the winner's moves.
    int size = default_board_size;
    std::uint64_t seed = 0;
};

// Is given all the puzzles so far, easiest first, after each new one.
using PuzzlesSoFar = std::function<void(std::span<const Puzzle>)>;

// Adds to `puzzles` until `order.count` of them have one of its themes, and returns them easiest
// first. Throws an Error if a player fails, or the games stop giving puzzles.
std::vector<Puzzle> make_puzzles(Player& black, Player& white, const PuzzleOrder& order,
                                 std::vector<Puzzle> puzzles = {},
                                 const PuzzlesSoFar& progress = {});

} // namespace cinque
