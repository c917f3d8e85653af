// The folder in which a match keeps its games. The terms and the journal are all that counts:
// games.sgf and the results are made from them.
#pragma once

#include "core/arena/folder/journal.hpp"
#include "core/arena/scoreboard.hpp"
#include "core/system/append_file.hpp"
#include "core/system/file_lock.hpp"

#include <cstdint>
#include <mutex>
#include <optional>

namespace cinque {

Path forfeit_log_of(const Path& folder);

// These only read, and work while the match runs.
MatchTerms read_match_terms(const Path& folder);
JournalReader read_match_games(const Path& folder, const MatchTerms& terms);
MatchResults read_match_results(const Path& folder, Scoreboard::Listener listener = {});
// Empty unless lines of the journal are damaged.
Message journal_damage(const Path& folder);
// Replaces `file` with the counted games, in the schedule's order.
void export_match_games(const Path& folder, const Path& file);

class MatchFolder {
public:
    // Creates the folder, or adds the games that it has to the scoreboard. Throws an Error if it
    // is in use or holds anything but this match.
    MatchFolder(Path folder, MatchTerms terms, Scoreboard& scoreboard);

    // These two may be called from any thread.
    void add(const PlayedGame& game);
    // Makes the games so far survive a power cut.
    void sync() { journal_.sync(); }

    // Puts games.sgf in order and writes the results. No game may be added afterwards.
    void finish(const MatchResults& results);

private:
    Path folder_;
    MatchTerms terms_;
    Schedule schedule_;
    FileLock lock_;
    AppendFile journal_;
    std::mutex mutex_;
    std::optional<AppendFile> sgf_;
    std::int64_t sgf_games_ = 0;
    std::int64_t last_number_ = 0;
    bool in_order_ = true;
};

} // namespace cinque
