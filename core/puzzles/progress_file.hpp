// puzzles.json: the user's progress and missed wins. docs/puzzles.md lists its keys.
#pragma once

#include "core/puzzles/progress.hpp"
#include "core/system/files.hpp"

#include <functional>
#include <optional>
#include <vector>

namespace cinque {

struct StoredPuzzles {
    PuzzleProgress progress;
    std::vector<Puzzle> missed_wins; // Oldest first.
};

// In the user's data folder.
Path default_puzzle_file();

// Returns what the user should be told if the file is damaged or from a newer release, and then
// leaves `stored` as it was.
std::optional<Message> read_puzzle_file(const Path& file, StoredPuzzles& stored);

// Changes what the file holds now, so that two windows lose none of each other's results.
// Throws an Error if it cannot.
void update_puzzle_file(const Path& file, const std::function<void(StoredPuzzles&)>& change);

} // namespace cinque
