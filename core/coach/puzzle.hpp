// A position in which the side to move has a proven win, and the file that lists such positions.
#pragma once

#include "core/text/message.hpp"

#include <cinque/position.hpp>

#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace cinque {

struct Puzzle {
    Position position;
    int moves = 0;       // The grade: the winner's moves, the five included.
    bool missed = false; // It comes from one of the user's own games.

    friend bool operator==(const Puzzle&, const Puzzle&) = default;
};

// The same for a position, its mirrors and its rotations. Progress is stored under it.
std::string puzzle_id(const Position& position);

// "Black to play and win in 3 moves."
Message puzzle_task(const Puzzle& puzzle);

// A heading with the version, then the size, rule, grade and moves of one puzzle on each line.
// The positions must be those of games, Black first.
std::string format_puzzles(std::span<const Puzzle> puzzles);

// Throws an Error that names the line that it cannot read.
std::vector<Puzzle> parse_puzzles(std::string_view text);

// Easiest first.
std::vector<Puzzle> shipped_puzzles();

} // namespace cinque
