// What a match's jobs write and a window reads: the finished games, the curves and the live game.
#pragma once

#include "core/arena/game_filter.hpp"
#include "core/arena/match.hpp"
#include "core/arena/statistics/elo_curve.hpp"

#include <cstdint>
#include <deque>
#include <memory>
#include <mutex>
#include <optional>
#include <vector>

namespace cinque {

struct LiveGame {
    PlayedGame game;              // So far.
    std::optional<Report> report; // Of the side that is thinking.
};

// Any thread may call it. The window asks when it wants news, so a fast match never floods it.
class MatchFeed {
public:
    // It keeps the feed alive.
    static MatchListener listener_for(const std::shared_ptr<MatchFeed>& feed);

    [[nodiscard]] std::optional<LiveGame> live_game() const;
    [[nodiscard]] std::vector<EloPoint> curve(std::size_t pairing) const;
    // In the order in which they finished.
    [[nodiscard]] std::optional<GameSummary> summary(std::size_t index) const;

private:
    void count(const PlayedGame& game, const MatchResults& results);

    mutable std::mutex mutex_;
    std::optional<Schedule> schedule_;
    std::deque<GameSummary> games_;
    std::vector<EloCurve> curves_;
    LiveGame live_; // Numbered 0 before the first.
};

} // namespace cinque
