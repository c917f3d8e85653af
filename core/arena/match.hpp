// Plays a match, or what its folder still lacks of it.
#pragma once

#include "core/arena/folder/match_folder.hpp"
#include "core/arena/forfeit_log.hpp"
#include "core/arena/match_control.hpp"
#include "core/arena/pinned_players.hpp"
#include "core/arena/play_game.hpp"
#include "core/arena/result_counter.hpp"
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
    ResultCounter::Listener counted;
    std::function<void(const ForfeitNotice&)> forfeited;
    // These four follow the first job's games: `began` once the book's opening is on the board.
    std::function<void(const ScheduledGame&, const Game&)> began;
    std::function<void(Point, const Thought&)> moved;
    std::function<void(const Report&)> reported; // Of the side to move in that game.
    std::function<void(const OpeningTurn&, const Game&)> decided;
};

class Match {
public:
    // Throws an Error for whatever would keep the match from being played.
    explicit Match(MatchSetup setup, MatchListener listener = {});

    // Call it once. Returns when the match is complete or stopped. After an Error, as for a full
    // disk, the folder still has all that was finished before.
    void run();

    // What the user should know before it runs, such as how the folder's match has changed.
    [[nodiscard]] std::vector<Message> notes() const;

    // These may be called from any thread.
    [[nodiscard]] MatchControl& control() { return control_; }
    [[nodiscard]] MatchResults results() const;

private:
    // Also opens the folder, whose names and schedule the terms take.
    MatchTerms settle_terms();
    void work(int job);
    std::optional<ScheduledGame> take_game();
    // Nothing if it was cut short.
    std::optional<PlayedGame> attempt(const ScheduledGame& scheduled, PlayerCache& cache,
                                      bool shown);
    void note_movers(const ScheduledGame& scheduled, std::size_t opening_length, std::size_t moves);
    // Throws an Error for a fault that says nothing of the player's strength.
    void check_blame(const Fault& fault, std::size_t entrant) const;
    void announce(const ScheduledGame& seats, const Forfeit& forfeit, std::size_t opening_length,
                  PlayerCache& cache);
    void keep(const PlayedGame& game);

    GrowthRequest growth_request_;
    MatchSetup setup_;
    MatchListener listener_;
    PinnedPlayers players_;
    Book book_;
    std::optional<MatchFolder> folder_;
    MatchTerms terms_;
    Schedule schedule_;
    MatchControl control_;
    SleepWatch sleep_watch_;
    ForfeitLog forfeit_log_;
    std::array<std::atomic<bool>, max_entrants> has_moved_{};

    mutable std::mutex mutex_; // For the next two.
    ResultCounter counter_;
    std::int64_t last_taken_ = 0;
};

} // namespace cinque
