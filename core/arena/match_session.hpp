// A match that plays in the background, can be stopped and resumed, and keeps what a window shows.
#pragma once

#include "core/arena/match.hpp"
#include "core/arena/statistics/elo_curve.hpp"

#include <chrono>
#include <cstdint>
#include <deque>
#include <future>
#include <memory>
#include <mutex>
#include <optional>
#include <string>
#include <vector>

namespace cinque {

enum class MatchPhase : std::uint8_t { playing, paused, stopping, stopped, complete };

struct MatchStatus {
    MatchPhase phase = MatchPhase::playing;
    MatchResults results;
    Message time_left;
    Message failure; // Why it stopped, unless it was told to.
};

struct GameSummary {
    std::int64_t number = 0;
    std::uint16_t moves = 0;
    Result result = Result::unfinished;
    std::optional<FaultKind> forfeit;
};

struct LiveGame {
    ScheduledGame scheduled;
    Game game;
};

// For one thread, which asks for news when it wants them, so a fast match never floods it.
class MatchSession {
public:
    // Starts to play. The setup needs a folder. Throws what Match's constructor throws.
    explicit MatchSession(MatchSetup setup);
    // Shows the match in `folder`, and needs neither its players nor its book until resume().
    MatchSession(Path folder, Catalogue catalogue);
    MatchSession(const MatchSession&) = delete;
    MatchSession& operator=(const MatchSession&) = delete;
    ~MatchSession() { stop(); }

    void pause();
    // Unfinished games are dropped, and the folder is free for others.
    void stop();
    // After either, with the players' files as they were at the first start.
    void resume();

    [[nodiscard]] const Path& folder() const { return folder_; }
    // Of the command that plays the same match.
    [[nodiscard]] std::vector<std::string> arguments() const;
    MatchStatus status();
    [[nodiscard]] std::optional<LiveGame> live_game() const;
    [[nodiscard]] std::vector<EloPoint> curve(std::size_t pairing) const;
    // In the order in which they finished.
    [[nodiscard]] std::optional<GameSummary> summary(std::size_t index) const;
    // Reads the game from the folder. Throws an Error if it is not there.
    [[nodiscard]] Record record(std::int64_t number) const;

private:
    struct History {
        std::deque<GameSummary> games;
        std::vector<EloCurve> curves;
    };

    Scoreboard::Listener recorder(std::shared_ptr<History> history);
    void start(MatchSetup setup);
    void restart_pace();

    Path folder_;
    Catalogue catalogue_;
    std::optional<MatchSetup> setup_; // Once it has played.
    MatchStatus status_;
    std::chrono::steady_clock::time_point pace_start_;
    std::int64_t games_before_pace_ = 0;

    mutable std::mutex mutex_; // For what the jobs write: the history's content and the live game.
    std::shared_ptr<History> history_;
    std::optional<LiveGame> live_;

    std::unique_ptr<Match> match_;
    std::future<void> running_; // Last, so that its thread ends before the rest goes.
};

} // namespace cinque
