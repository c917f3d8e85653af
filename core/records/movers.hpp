// Who played each move of a record. A side can change hands in mid-game, so a move names its player
// wherever that is not the header's.
#pragma once

#include "core/records/record.hpp"

#include <cstddef>
#include <string>

namespace cinque {

// The name of whoever played the node's move. It is empty for a person without one.
std::string player_of(const Record& record, NodeId node);
void set_player_of(Record& record, NodeId node, std::string name);

// Gives a side to another player. The moves so far stay with those who played them.
void hand_over(Record& record, Stone side, std::string name);

// How many of the game's first moves came from an opening book, so that nobody chose them.
std::size_t opening_moves(const Record& record);
void set_opening_moves(Record& record, std::size_t count);

} // namespace cinque
