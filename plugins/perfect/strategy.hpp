// Black's proven win on 15x15 under the freestyle rule. docs/proof.md says what is proven, and how.
#pragma once

#include <cinque/position.hpp>

#include <optional>

namespace cinque::perfect {

struct ProvenMove {
    Point point;
    int moves_left; // Black's five is at most this many of Black's moves away, this one included.
};

// Black's move in a game that the proof covers: 15x15 freestyle, from the empty board, Black to
// move, every move of Black's so far the strategy's own (or its image under a symmetry that the
// position had). Otherwise nothing. Only the stones count and not their order, which a protocol may
// lose: it is enough that some such game leads to them. Any thread may call it.
std::optional<ProvenMove> proven_move(const Position& position);

} // namespace cinque::perfect
