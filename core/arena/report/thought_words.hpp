// What a player thought of a move, in words and as points of a graph.
#pragma once

#include "core/players/report_words.hpp"
#include "core/players/thought.hpp"
#include "core/text/message.hpp"

#include <cstddef>
#include <span>
#include <string>
#include <vector>

namespace cinque {

// "12 ms, depth 8, score +35, chance 62%, 1500 nodes: h9 i10"
std::string thought_text(const Thought& thought, const Wording& wording = {});

struct Opinion {
    std::size_t move = 0;   // From 1.
    double for_black = 0.5; // From 0, if White wins, to 1.
    bool is_scaled = false; // From a score in the player's own unit, for want of a chance.
};

// What `side` thought of the game at each of its moves that says. `thoughts` begin after
// `opening_length` moves of a game that Black began.
std::vector<Opinion> opinions_of(Stone side, std::span<const Thought> thoughts,
                                 std::size_t opening_length);

} // namespace cinque
