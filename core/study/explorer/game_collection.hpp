// The games of some files, read one at a time into an index.
#pragma once

#include "core/records/reading.hpp"
#include "core/study/explorer/game_listing.hpp"
#include "core/study/explorer/position_index.hpp"

#include <functional>
#include <vector>

namespace cinque {

struct GameCollection {
    std::vector<ListedFile> files;
    ReadOptions options;
    PositionIndex index;
    // At most one of each for a file.
    std::vector<Message> problems; // It, or some of its games, cannot be read.
    std::vector<Message> notes;    // Some of its moves are in doubt.
};

// Says which records are no games to count.
using RecordFilter = std::function<bool(const Record&)>;

// No bad file or game costs any other. Once stopped, it returns what it has.
GameCollection index_files(std::vector<ListedFile> files, const ReadOptions& options,
                           const StopSignal& stop, const std::function<void()>& count_game = {},
                           const RecordFilter& leaves_out = {});

} // namespace cinque
