// The chance of winning through a whole game, estimated in the background. Used on one thread.
#pragma once

#include "core/game/game.hpp"
#include "core/play/thinker.hpp"

#include <cstddef>
#include <functional>
#include <optional>
#include <vector>

namespace cinque {

// How a position stands for the side to move.
struct Outlook {
    Stone side = Stone::none;
    double chance = 0.5;
    int proven = 0;              // As in Report.
    std::optional<Point> best{}; // Nothing once the game is over.

    [[nodiscard]] double chance_of(Stone stone) const {
        return stone == side ? chance : 1 - chance;
    }
};

class ChanceCurve {
public:
    // A move that costs this much of its player's chance is a drop.
    static constexpr double large_drop = 0.25;

    // Starts at once, from the game's end. `changed` is called after each position.
    ChanceCurve(Executor& executor, PlayerFactory factory, Seat estimator, Game game,
                std::function<void()> changed);

    // Keeps what has been found.
    void cut_short() { thinker_.cancel(); }
    [[nodiscard]] bool is_running() const { return thinker_.is_thinking(); }
    [[nodiscard]] const std::optional<Fault>& fault() const { return fault_; }

    // One for each cursor of the game. Nothing where there is no estimate, or none yet.
    [[nodiscard]] const std::vector<std::optional<Outlook>>& outlooks() const { return outlooks_; }
    // About the move that follows this cursor. The estimator's own choice is never to blame.
    [[nodiscard]] bool is_drop(std::size_t cursor) const;

private:
    void estimate();
    void take(const Answer& answer, const std::optional<Report>& report);
    void go_back();

    Thinker thinker_;
    Game game_; // With its cursor at the position being estimated.
    std::function<void()> changed_;
    std::vector<std::optional<Outlook>> outlooks_;
    std::optional<Fault> fault_;
};

} // namespace cinque
