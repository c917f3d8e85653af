// Plays a match, or what its folder still lacks of it.
#pragma once

#include "core/arena/folder/match_folder.hpp"
#include "core/arena/forfeit_log.hpp"
#include "core/arena/lineup.hpp"
#include "core/arena/match_control.hpp"
#include "core/arena/play_game.hpp"
#include "core/arena/scoreboard.hpp"
#include "core/arena/setup.hpp"
#include "core/openings/book.hpp"
#include "core/system/sleep_watch.hpp"

#include <array>
#include <atomic>
#include <functional>
#include <mutex>
#include <optional>
#include <string>

namespace cinque {

struct ForfeitNotice {
    std::int64_t game = 0;
    Message reason;
    std::string command;     // Asks the player for the same move again.
    std::optional<Path> log; // Has both, and the player's log.
};

// Each may be empty. They are called on the jobs' threads, and must not call the Match.
struct MatchListener {
    // One call at a time. The constructor calls it for the games that the folder has.
    Scoreboard::Listener counted;
    std::function<void(const ForfeitNotice&)> forfeited;
    // Follows the first job's games, from the opening on.
    std::function<void(const ScheduledGame&, const Game&)> moved;
};

class Match {
public:
    // Throws an Error for whatever would keep the match from being played.
    explicit Match(MatchSetup setup, MatchListener listener = {});

    // Call it once. Returns when the match is complete or stopped. After an Error, as for a full
    // disk, the folder still has all that was finished before.
    void run();

    // These may be called from any thread.
    [[nodiscard]] MatchControl& control() { return control_; }
    [[nodiscard]] MatchResults results() const;

private:
    void work(int job);
    std::optional<ScheduledGame> take_game();
    // Nothing if it was cut short.
    std::optional<PlayedGame> attempt(const ScheduledGame& scheduled, Bench& bench, bool shown);
    void note_movers(const ScheduledGame& scheduled, std::size_t opening_length, std::size_t moves);
    // Throws an Error for a fault that says nothing of the player's strength.
    void check_blame(const Fault& fault, std::size_t entrant) const;
    void announce(const ScheduledGame& scheduled, const Forfeit& forfeit, Bench& bench);
    void keep(const PlayedGame& game);

    MatchSetup setup_;
    MatchListener listener_;
    Lineup lineup_;
    Book book_;
    MatchTerms terms_;
    Schedule schedule_;
    MatchControl control_;
    SleepWatch sleep_watch_;
    ForfeitLog forfeit_log_;
    std::array<std::atomic<bool>, max_entrants> has_moved_{};

    mutable std::mutex mutex_; // For the next two.
    Scoreboard scoreboard_;
    std::int64_t last_taken_ = 0;

    std::optional<MatchFolder> folder_;
};

} // namespace cinque
