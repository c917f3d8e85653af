// The games that a person has finished, and those that were put aside unfinished. Each is an SGF
// file of its own, so two windows never write the same one.
#pragma once

#include "core/records/record.hpp"
#include "core/system/files.hpp"

#include <chrono>
#include <span>
#include <string>
#include <utility>
#include <vector>

namespace cinque {

struct HistoryEntry {
    std::string id;
    Record record = Record();
    std::chrono::sys_seconds added;
    Stone person = Stone::none; // The person's side, in a game that counts against an opponent.
    bool kept = false;          // Put aside, rather than played to its end.
};

struct HistoryListing {
    std::vector<HistoryEntry> entries; // The newest first.
    std::vector<Message> notices;      // About files that are damaged or from a newer version.
};

// Writing throws an Error if the folder is full or read-only.
class History {
public:
    explicit History(Path folder) : folder_(std::move(folder)) {}

    // Both return the entry's id. `person` is Stone::none for a game between two people.
    std::string add(const Record& finished, Stone person);
    // For a game in progress that another displaces. Keeping the same game again adds nothing.
    std::string keep(const Record& unfinished);

    // Deletes an entry, or takes back one whose last move was undone. It may be gone already.
    void remove(const std::string& id);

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
