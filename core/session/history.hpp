// The games that a person has finished, and those that were put aside unfinished. Each is an SGF
// file of its own, so two windows never write the same one.
#pragma once

#include "core/records/game_file.hpp"
#include "core/records/record.hpp"
#include "core/system/files.hpp"

#include <chrono>
#include <optional>
#include <span>
#include <string>
#include <utility>
#include <vector>

namespace cinque {

struct HistoryEntry {
    std::string id;
    Record record = Record();
    std::chrono::sys_seconds added;
    Stone person = Stone::none;       // The user's side, if they had one to themselves.
    bool kept = false;                // Put aside, rather than played to its end.
    std::optional<GameSource> file{}; // Of a study that has edits which this file lacks.
};

// With the time of now, and an id of its own that ends in the game's.
HistoryEntry new_history_entry(const std::string& game_id, Record record, Stone person, bool kept);

struct HistoryListing {
    std::vector<HistoryEntry> entries; // The newest first.
    std::vector<Message> notices;      // About files that are damaged or from a newer version.
};

// Any thread may use a copy. Writing throws an Error if the folder is full or read-only.
class History {
public:
    explicit History(Path folder) : folder_(std::move(folder)) {}

    [[nodiscard]] const Path& folder() const { return folder_; }

    // Replaces an entry that has the very same game, as one does that was added just before a kill.
    void add(const HistoryEntry& entry) const;
    // Deletes an entry, or takes back one whose last move was undone. It may be gone already.
    void remove(const std::string& id) const;

    // Reads every file, so the window calls it in the background.
    [[nodiscard]] HistoryListing list() const;

private:
    Path folder_;
};

// From the person's side.
struct Tally {
    std::string opponent;
    int wins = 0;
    int draws = 0;
    int losses = 0;

    friend bool operator==(const Tally&, const Tally&) = default;
};

// The person's record against each opponent, in the order of their names.
std::vector<Tally> tally_opponents(std::span<const HistoryEntry> entries);

} // namespace cinque
