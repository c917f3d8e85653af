// A puzzle, or a second try at a turning point: a table of its own at which the coach judges the
// person's moves and answers them.
#pragma once

#include "core/coach/attempt.hpp"
#include "core/coach/puzzle.hpp"
#include "core/play/table.hpp"
#include "core/tasks/background_task.hpp"

#include <cstddef>
#include <functional>
#include <optional>

namespace cinque {

class Exercise {
public:
    // `computer` plays on where the coach knows no answer.
    Exercise(Executor& executor, PlayerFactory factory, const PlayerChoice& computer,
             std::function<void()> changed);

    // Every move is judged, until the five.
    void start(const Puzzle& puzzle, Milliseconds reply_pause);
    // Only the move at the turning point is judged, and then the game goes on.
    void start(Game game, const TurningPoint& point, Milliseconds reply_pause);
    void restart();
    void stop();

    [[nodiscard]] Table& table() { return table_; }
    [[nodiscard]] bool is_judging() const { return judging_.is_running(); }
    // On the person's last move.
    [[nodiscard]] const std::optional<Attempt>& verdict() const { return verdict_; }
    // By the person, who has not been shown the solution.
    [[nodiscard]] bool is_solved() const { return solved_; }
    [[nodiscard]] bool shows_solution() const { return shows_solution_; }
    [[nodiscard]] std::optional<Point> hint() const { return hint_; }

    [[nodiscard]] bool awaits_move() const;

    // Throws an Error that says why the move cannot be played.
    void play(Point point);
    // Both are for a puzzle.
    void request_hint();
    void show_solution();

private:
    void begin(Game start, std::optional<Mistake> mistake, Milliseconds reply_pause);
    void take(const Attempt& attempt);

    GameTree tree_ = GameTree();
    Table table_;
    PlayerChoice computer_;
    std::function<void()> changed_;
    BackgroundTask judging_;
    BackgroundTask solving_;
    Game start_;
    std::optional<Mistake> mistake_; // Nothing in a puzzle.
    Milliseconds reply_pause_{0};
    std::optional<Attempt> verdict_;
    std::optional<Point> hint_;
    bool solved_ = false;
    Subscription table_events_;
    bool shows_solution_ = false;
};

} // namespace cinque
