// Perfect at a table: whether it has the game that it is proven to win, and what its card says.
#pragma once

#include "core/play/table.hpp"
#include "core/text/message.hpp"

namespace cinque {

// Whether the line starts as the proof does, and Perfect played Black in so many of its moves.
bool follows_proof(const Record& record, const RecordLine& line, std::size_t moves);

// Whether that holds for the first move, whoever has played since.
bool began_as_proven_game(const GameTree& tree);

// Whether it holds up to the cursor, and Perfect has Black now.
bool is_proven_game(const Table& table);

// What a person should know at the start of a game against it. Otherwise empty.
Message perfect_introduction(const Table& table);

// "Wins within 9 moves" or "Plays as Master". Empty for any other seat.
Message perfect_note(const Table& table, Stone side);

} // namespace cinque
