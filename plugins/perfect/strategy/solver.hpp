// Finds Black's wins by fours and open threes. It has no clock and keeps nothing between calls.
#pragma once

#include "plugins/perfect/strategy/threat_board.hpp"

#include <cstdint>
#include <optional>

namespace cinque::perfect {

struct Win {
    Cell move = 0;
    std::uint8_t moves_left = 0; // Of Black's, up to and with his five.

    friend bool operator==(const Win&, const Win&) = default;
};

// A five, or else a four that has two ways to make five, while White has none.
std::optional<Win> plain_win(const ThreatBoard& board);

struct Solution {
    std::optional<Win> win;
    int nodes = 0;
};

// The shortest win that it can see, with Black to move. Given the nodes, it sees a shorter one
// after that move and any reply.
Solution solve(const ThreatBoard& board, int most_nodes);

} // namespace cinque::perfect
