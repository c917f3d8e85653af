// The strategy itself: a function of the stones on the board, and of nothing else.
#pragma once

#include "plugins/perfect/strategy/book.hpp"

#include <optional>

namespace cinque::perfect {

// A plain win, or else the book's move, or else the solver's. It turns the board to its least image
// first, so it plays all eight images alike. Only the checker's walk makes its answer a promise.
std::optional<Win> choose(const Book& book, const Stones& stones);

} // namespace cinque::perfect
