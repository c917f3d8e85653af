// One player's blunders in a match, as a suite that its next version should pass.
#pragma once

#include "core/arena/match_control.hpp"
#include "core/arena/played_game.hpp"
#include "core/suites/suite.hpp"

#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <vector>

namespace cinque {

class BlunderSearch {
public:
    // `player` is a name in the match, in any letter case; without one it is the first player.
    // Throws an Error if the folder holds no match, and a UsageError for a wrong name.
    BlunderSearch(const Path& folder, const std::optional<std::string>& player);

    [[nodiscard]] const std::string& player() const { return terms_.entrants[entrant_].name; }
    [[nodiscard]] std::size_t games() const { return games_.size(); }

    // Reviews each of the player's games, and calls `reviewed` after each on any thread. After a
    // stop it returns what the finished games gave. No position comes twice.
    Suite run(std::int64_t nodes, int jobs, MatchControl& control,
              const std::function<void()>& reviewed) const;

private:
    [[nodiscard]] Suite blunders_in(const PlayedGame& game, std::int64_t nodes,
                                    const StopSignal& stop) const;

    MatchTerms terms_;
    Schedule schedule_;
    std::size_t entrant_;
    std::vector<PlayedGame> games_; // By their numbers.
};

} // namespace cinque
