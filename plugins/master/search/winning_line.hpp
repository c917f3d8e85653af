// Turns a proof into moves that a reader can follow.
#pragma once

#include "plugins/master/board/pattern_board.hpp"
#include "plugins/master/search/forced_wins.hpp"
#include "plugins/master/search/hash_table.hpp"

#include <optional>
#include <vector>

namespace cinque::master {

// A win for the mover that an earlier search proved.
std::optional<Win> remembered_win(const PatternBoard& board, const HashTable& table);

// Continues a line that wins for the mover, with the longest defences that it quickly finds the
// answers to. It leaves the search's table and budget as they are.
void play_out_win(PatternBoard board, const HashTable& table, std::vector<Cell>& line);

} // namespace cinque::master
