// A tuning run: one player plays itself with other values of its options, in pairs of games.
#pragma once

#include "core/arena/match_control.hpp"
#include "core/arena/pinned_players.hpp"
#include "core/arena/setup.hpp"
#include "core/openings/book.hpp"
#include "core/tuning/spsa.hpp"
#include "core/tuning/tuning_file.hpp"

#include <cstdint>
#include <functional>
#include <mutex>
#include <optional>
#include <vector>

namespace cinque {

inline constexpr std::int64_t default_tuning_games = 2000;

struct TuningSetup {
    PlayerChoice player;
    std::vector<VariedOption> options;
    // Its board, limits, openings and seed count, and its games, rounded up to whole pairs.
    MatchPlan plan{.games = default_tuning_games};
    PlayerSettings player_settings{};
    int jobs = 1;
    std::optional<Path> folder{};
};

struct TuningResult {
    std::int64_t games = 0;
    std::int64_t scheduled = 0;
    std::int64_t forfeits = 0;
    std::vector<std::int64_t> values; // One for each varied option.
};

class Tuning {
public:
    // Gets the reason, and the command that repeats the request. One call at a time.
    using ForfeitListener = std::function<void(const Message&, const std::string& command)>;

    // Takes up what the folder holds. Throws an Error if the run cannot start.
    explicit Tuning(TuningSetup setup, ForfeitListener forfeited = {});

    // Returns when all games are played or control() is stopped. Throws an Error if the player
    // cannot start, or fails in every game of a round.
    void run();

    // Any thread may call these.
    MatchControl& control() { return control_; }
    [[nodiscard]] TuningResult result() const;

private:
    struct PairResult;

    [[nodiscard]] TuningTerms terms() const;
    [[nodiscard]] PlayerChoice player_with(const std::vector<std::int64_t>& values) const;
    PairResult play_pair(std::int64_t number);
    void play_round();
    void save() const;

    TuningSetup setup_;
    ForfeitListener forfeited_;
    PinnedPlayers pinned_;
    Book book_;
    std::optional<TuningFile> file_;
    MatchControl control_;
    mutable std::mutex mutex_; // Guards the next two, which only run() changes, and forfeited_.
    Spsa spsa_;
    std::int64_t forfeits_ = 0;
};

} // namespace cinque
