// Tells which openings are the same position.
#pragma once

#include "core/openings/book.hpp"

namespace cinque {

// Equal for openings that differ only by a symmetry or in the order of their moves.
Opening canonical_opening(const Opening& opening, int size);

} // namespace cinque
