// A challenge on a board of its own, where the judge answers the user's moves. It serves the
// puzzles, the second tries at a game's mistakes, and Learn the Win.
#pragma once

#include "core/coach/examiner.hpp"
#include "core/coach/exercise_hint.hpp"
#include "core/records/game_tree.hpp"
#include "core/tasks/background_task.hpp"
#include "core/tasks/signal.hpp"
#include "core/tasks/timer.hpp"

#include <cstddef>
#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <utility>
#include <vector>

namespace cinque {

enum class ExerciseState : std::uint8_t {
    asking,
    judging, // The user's move is on the board, and the reply is not.
    stopped, // The move did not succeed, and play goes on only after take_back().
    solved,  // The goal is met, whatever help it took.
    shown,   // The solution is on the board.
};

// What has happened since the exercise started. Taking moves back changes none of it.
struct ExerciseHelp {
    bool wrong_move = false;
    bool hint = false;
    bool solution_seen = false; // Or one move of it, from the second step of a hint.
};

class Exercise {
public:
    Exercise(Executor& executor, std::shared_ptr<Judge> judge);

    // Called after every change.
    [[nodiscard]] Subscription listen(std::function<void()> listener) {
        return changed_.listen(std::move(listener));
    }

    // `pace` is the time between the moves that the exercise plays. An examiner answers in the
    // judge's place.
    void start(Challenge challenge, Milliseconds pace = {},
               std::shared_ptr<Examiner> examiner = nullptr);
    // Back to the first move.
    void restart();
    // Ends the background work, and takes back a move that has no verdict yet.
    void stop();

    [[nodiscard]] const Challenge& challenge() const { return steps_.front(); }
    [[nodiscard]] const Game& game() const { return tree_.game(); }
    [[nodiscard]] ExerciseState state() const { return state_; }
    [[nodiscard]] const ExerciseHelp& help() const { return help_; }
    // On the user's last move, which is game().moves()[judged_move()].
    [[nodiscard]] const std::optional<Attempt>& verdict() const { return verdict_; }
    [[nodiscard]] std::size_t judged_move() const { return judged_move_; }
    [[nodiscard]] const std::optional<ExerciseHint>& hint() const { return hint_; }

    // Throws an Error that says why the move cannot be played.
    void play(Point point);
    [[nodiscard]] bool can_take_back() const;
    // The user's last move, with what followed it.
    void take_back();
    // The first call for a move gives the idea, and the second the move.
    void request_hint();
    // From the move that is being asked for.
    void show_solution();
    // Through a refutation, a solution or a solved exercise. Negative is back.
    [[nodiscard]] bool can_step() const;
    void step(int moves);

private:
    [[nodiscard]] std::size_t asked_cursor() const { return 2 * (steps_.size() - 1); }
    void ask();
    void take(Attempt attempt);
    void with_solution(SolutionPart part, std::function<void()> then);
    void play_in_turn(const std::vector<Point>& line);
    void show_next_move();

    std::shared_ptr<Examiner> usual_examiner_;
    std::shared_ptr<Examiner> examiner_ = usual_examiner_; // Of this challenge.
    std::vector<Challenge> steps_{Challenge()}; // One for each move that has been asked for.
    GameTree tree_ = GameTree();
    ExerciseState state_ = ExerciseState::asking;
    ExerciseHelp help_;
    std::optional<Attempt> verdict_;
    std::size_t judged_move_ = 0;
    std::size_t last_cursor_ = 0; // Of the line on show. The tree may go on with an earlier try.
    std::optional<ExerciseHint> hint_;
    Milliseconds pace_{0};
    Signal<> changed_;
    BackgroundTask search_;
    Timer next_move_;
};

} // namespace cinque
