// Asks the judge whether a position is a puzzle: whether it has one clearly best move.
#pragma once

#include "core/judge/judge.hpp"
#include "core/puzzles/puzzle.hpp"

#include <functional>
#include <optional>

namespace cinque {

// Whether a puzzle of this theme and length is of use. The length is 0 for a defence, and
// while it is not known.
using PuzzleWanted = std::function<bool(PuzzleTheme theme, int moves)>;

// Searches deeper and deeper, and gives up as soon as the position is not what is wanted, so most
// cost a few hundred nodes. The puzzle's `solved_by` is left empty.
std::optional<Puzzle> find_puzzle(Judge& judge, const Position& position,
                                  const PuzzleWanted& is_wanted);

} // namespace cinque
