// Turns what a search found into moves that a reader can follow.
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

// `first`, which must not make five, and then the forced blocks and the table's moves, up to
// `most_plies` in all. It ends where the threats decide the game.
std::vector<Cell> remembered_line(PatternBoard board, const HashTable& table, Cell first,
                                  int most_plies);

} // namespace cinque::master
