// From a game that the explorer has found back to its whole record, which the index does not keep.
#pragma once

#include "core/records/game_file.hpp"
#include "core/study/explorer/game_collection.hpp"

#include <optional>

namespace cinque {

struct ReopenedGame {
    Record record; // As its file has it.
    GameSource source;
    NodeId node = root_node; // Where it reaches the position.
    // Makes it look like the position. The identity wherever that does.
    Symmetry symmetry = Symmetry::identity;
};

// Reads the game's file. Throws an Error if it cannot, or if the game is no longer there.
ReopenedGame reopen_game(const GameCollection& collection, const IndexedGame& game,
                         const Position& position);

} // namespace cinque
