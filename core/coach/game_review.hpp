// A game under review: the turning points as they are found, and the one
// that the user is looking at.
#pragma once

#include "core/coach/review.hpp"
#include "core/records/game_tree.hpp"
#include "core/tasks/background_task.hpp"

#include <cstddef>
#include <functional>
#include <optional>

namespace cinque {

class SolverReview {
public:
    SolverReview(Executor& executor, std::function<void()> changed);

    // `finished` is called once the review has ended, complete or cut short.
    void start(const Game& game, std::function<void()> finished);
    // Keeps what has been found.
    void cut_short() { reviewing_.hurry(); }

    // What the board shows: the game, or a winning sequence.
    [[nodiscard]] const Game& shown() const { return shown_.game(); }
    [[nodiscard]] const Game& game() const { return game_; }
    [[nodiscard]] const Review& review() const { return review_; }
    [[nodiscard]] bool is_running() const { return reviewing_.is_running(); }
    // From 0 to 1.
    [[nodiscard]] double progress() const { return progress_; }

    // In game(). A winning sequence counts as the position before its mistake.
    [[nodiscard]] std::size_t cursor() const { return shows_win_ ? win_index_ : shown().cursor(); }
    // An index into review().turning_points: the one on the board, or whose win is.
    [[nodiscard]] std::optional<std::size_t> selection() const;
    [[nodiscard]] bool shows_win() const { return shows_win_; }

    void go_to(std::size_t cursor);
    void go_by(int moves);
    // Shows the position before the mistake.
    void select(std::size_t index);
    // Puts the selection's winning sequence on the board, to step through.
    void show_win();

private:
    void add(const TurningPoint& point);

    GameTree shown_ = GameTree();
    std::function<void()> changed_;
    BackgroundTask reviewing_;
    Game game_;
    Review review_;
    double progress_ = 0;
    bool shows_win_ = false;
    std::size_t win_index_ = 0; // The move whose winning sequence is shown.
};

} // namespace cinque
