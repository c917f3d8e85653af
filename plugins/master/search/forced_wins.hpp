// Wins by fours and by threes. This is the SDK's solver over again, on the faster board. It may
// miss a win, but one that it finds holds against every defence.
#pragma once

#include "plugins/master/board/pattern_board.hpp"
#include "plugins/master/search/budget.hpp"

#include <cstdint>
#include <optional>

namespace cinque::master {

// For the side to move.
struct Win {
    Cell move = no_cell;
    int plies = 0; // At most so many, up to and with the five.
};

// A win that the threats on the board show without a search.
std::optional<Win> plain_win(const PatternBoard& board);

// Cheap enough for every node: it tries only fours that build on the one before.
std::optional<Win> quick_win_by_fours(PatternBoard& board, Meter& meter, int most_plies);

// The same, outside a search.
bool has_quick_win(PatternBoard& board);

// Tries every sequence of fours, and then attacks with threes too, the shortest first. It never
// takes over 100,000 nodes, since it keeps each position that failed, outside the hash table.
std::optional<Win> thorough_win(PatternBoard& board, Meter& meter, int most_plies,
                                std::int64_t most_nodes);

} // namespace cinque::master
