// Names the theme of a position whose best move the judge has found.
#pragma once

#include "core/puzzles/puzzle.hpp"

#include <optional>
#include <span>
#include <vector>

namespace cinque {

// `line` is a proven win. The puzzle takes the solver's line where that wins by threats, since it
// is the shortest. Nothing if the win fits no theme, or another first move wins too.
std::optional<Puzzle> win_puzzle(const Position& position, std::span<const Point> line);

Puzzle defence_puzzle(const Position& position, Point move);

// A guess that takes microseconds, and spares the judge most positions while only the rarer themes
// are wanted. It passes over a few that would have had the theme.
bool may_have_theme(const Position& position, PuzzleTheme theme);

// Whether a free point makes neither a four nor a three.
bool is_quiet_move(const Position& position, Point move);

// The moves that make a four or a three.
std::vector<Point> threatening_moves(const Position& position);

// Whether either side has a four, so that the next move is no choice.
bool has_forced_move(const Position& position);

} // namespace cinque
