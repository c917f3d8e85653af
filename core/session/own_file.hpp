// The file that a game came from: how the autosave and the history remember it, and when the game
// may go back there.
#pragma once

#include "core/records/game_file.hpp"
#include "core/session/stored_game.hpp"

#include <optional>

namespace cinque {

Fields file_fields(const GameSource& source);
std::optional<GameSource> file_in(Fields& fields);

// A match writes its games anew from its journal, and would drop any edit.
bool belongs_to_match(const Path& file);

// Whether a save needs no question: the file is SGF, and the user's own.
bool can_save_back(const GameSource& source);

} // namespace cinque
