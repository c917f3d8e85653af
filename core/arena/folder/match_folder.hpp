// The folder in which a match keeps its games. The terms and the journal are all that counts:
// games.sgf and the results are made from them.
#pragma once

#include "core/arena/folder/growth.hpp"
#include "core/arena/folder/journal.hpp"
#include "core/arena/result_counter.hpp"
#include "core/system/append_file.hpp"
#include "core/system/file_lock.hpp"

#include <cstdint>
#include <mutex>
#include <optional>
#include <vector>

namespace cinque {

Path forfeit_log_of(const Path& folder);

// These only read, and work while the match runs.
MatchTerms read_match_terms(const Path& folder);
JournalReader read_match_games(const Path& folder, const MatchTerms& terms);
MatchResults read_match_results(const Path& folder, ResultCounter::Listener listener = {});
// Empty unless lines of the journal are damaged.
Message journal_damage(const Path& folder);
// Replaces `file` with the counted games, in the schedule's order.
void export_match_games(const Path& folder, const Path& file);
// The same for the `count` games with the lowest numbers, which are always those that count.
void write_match_games(const Path& folder, const MatchTerms& terms, std::int64_t count,
                       const Path& file);

class MatchFolder {
public:
    // Creates and locks the folder. Throws an Error if it is in use, or holds anything but a match
    // that can grow into `wanted`.
    MatchFolder(Path folder, MatchTerms wanted, const GrowthRequest& request = {});

    // `wanted`, with the names and the schedule that the folder has.
    [[nodiscard]] const MatchTerms& terms() const { return growth_.terms; }
    // What the user should know of how the match has changed.
    [[nodiscard]] const std::vector<Message>& notes() const { return growth_.notes; }

    // Saves the terms, and adds the folder's games to a counter for them. Call it once, before the
    // functions below.
    void load(ResultCounter& counter);

    // These two may be called from any thread.
    void add(const PlayedGame& game);
    // Makes the games so far survive a power cut.
    void sync() { journal_->sync(); }

    // Puts games.sgf in order and writes the results. No game may be added afterwards.
    void finish(const MatchResults& results);

private:
    Path folder_;
    FileLock lock_;
    std::optional<MatchTerms> stored_;
    Growth growth_;
    Schedule schedule_;
    std::optional<AppendFile> journal_;
    std::mutex mutex_;
    std::optional<AppendFile> sgf_;
    std::int64_t sgf_games_ = 0;
    std::int64_t last_number_ = 0;
    bool in_order_ = true;
};

} // namespace cinque
