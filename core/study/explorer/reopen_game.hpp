// From a game that the explorer has found back to its whole record, which the index does not keep.
#pragma once

#include "core/records/game_file.hpp"
#include "core/study/explorer/game_collection.hpp"

#include <optional>

namespace cinque {

// Where a record reaches a position.
struct PositionMatch {
    NodeId node = root_node;
    // Makes the record look like the position, with the next move that explore() gives for it. The
    // identity wherever that does.
    Symmetry symmetry = Symmetry::identity;
};

// In the main line, if it is there.
std::optional<PositionMatch> find_position(const Record& record, const Position& position);

struct ReopenedGame {
    Record record; // As its file has it.
    GameSource source;
    PositionMatch match;
};

// Reads the game's file, and keeps none of its other games. Throws an Error if it cannot, if the
// game is no longer there, or once it is stopped.
ReopenedGame reopen_game(const GameCollection& collection, const IndexedGame& game,
                         const Position& position, const StopSignal& stop);

} // namespace cinque
