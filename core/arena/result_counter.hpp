// Counts a match's games, each once, in whatever order they finish.
#pragma once

#include "core/arena/fingerprint.hpp"
#include "core/arena/played_game.hpp"
#include "core/arena/results.hpp"
#include "core/arena/schedule.hpp"

#include <cstdint>
#include <functional>
#include <map>
#include <optional>
#include <vector>

namespace cinque {

// An SPRT takes the games in the schedule's order, and none after its verdict. Otherwise short
// games would bias it, and its result would depend on the number of jobs.
class ResultCounter {
public:
    // Hears of each game as it is counted. The results lack the ratings and the ranks.
    using Listener = std::function<void(const PlayedGame&, const MatchResults&)>;

    explicit ResultCounter(const MatchTerms& terms, Listener listener = {});

    // False, and nothing changes, for a game that it has already or that is not in the schedule.
    bool add(const PlayedGame& game);

    [[nodiscard]] bool wants(std::int64_t number) const;
    [[nodiscard]] bool is_complete() const { return results_.is_complete(); }
    [[nodiscard]] MatchResults results() const;

private:
    void count(const PlayedGame& game);
    void count_usage(const PlayedGame& game, const ScheduledGame& scheduled);
    void count_swap2(const PlayedGame& game, const GameTally& for_black);
    void note_opening(const PlayedGame& game);
    void count_pair(const ScheduledGame& scheduled, const GameTally& for_first);

    Schedule schedule_;
    Listener listener_;
    MatchResults results_;
    std::vector<bool> added_;                  // By number.
    std::map<std::int64_t, PlayedGame> early_; // An SPRT's games that wait for earlier ones.
    std::map<std::int64_t, GameTally> half_pairs_;
    std::optional<std::vector<Point>> last_opening_;
    FingerprintSet distinct_games_;
    FingerprintSet distinct_openings_; // Under Swap2.
};

} // namespace cinque
