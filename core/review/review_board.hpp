// A game under review, on a board of its own: the review as it deepens, the move that the user is
// looking at, and the moves that they try. Used on one thread.
#pragma once

#include "core/coach/attempt.hpp"
#include "core/judge/judge.hpp"
#include "core/review/game_review.hpp"
#include "core/review/student.hpp"
#include "core/tasks/background_task.hpp"

#include <cstddef>
#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <vector>

namespace cinque {

class ReviewBoard {
public:
    struct Listeners {
        std::function<void()> changed;
        std::function<void()> completed = [] {}; // After each search that ran to its end.
    };

    ReviewBoard(Executor& executor, std::shared_ptr<Judge> judge, Listeners listeners);

    // Of the record's line through `node`. A review that is saved in the record shows at once.
    void start(Record record, NodeId node, Student student);
    // Completes a review that was stopped, or else makes it again with more nodes.
    void look_deeper();
    [[nodiscard]] bool can_look_deeper() const;
    // Ends all background work, and keeps what has been found.
    void stop();

    [[nodiscard]] const GameReview& review() const { return review_; }
    [[nodiscard]] Student student() const { return student_; }
    [[nodiscard]] bool is_running() const { return reviewing_.is_running(); }
    [[nodiscard]] bool is_complete() const { return is_complete_; }
    [[nodiscard]] double progress() const { return progress_; } // From 0 to 1.
    [[nodiscard]] std::vector<Message> summary() const;
    // What Learn from Your Mistakes goes through: all of them, if the user only watched.
    [[nodiscard]] std::vector<Advice> students_mistakes() const;
    // The record with the review in it.
    [[nodiscard]] Record reviewed_record(const Wording& wording) const;
    // Puts the review into a later state of that record. Returns false, and changes nothing, if its
    // line has changed since.
    bool add_review_to(Record& record, const Wording& wording) const;

    // What is on the board. A side line starts from the game's position, so it counts from 1.
    [[nodiscard]] const Game& game() const { return side_line_ ? *side_line_ : game_; }
    [[nodiscard]] bool shows_side_line() const { return side_line_.has_value(); }
    // In the reviewed game. For a side line, where it branches off.
    [[nodiscard]] std::size_t cursor() const { return game_.cursor(); }
    // On the move that follows the cursor. Null if there is none.
    [[nodiscard]] const Advice* selection() const;
    // Or else on a choice of the Swap2 opening that was made there.
    [[nodiscard]] const ChoiceAdvice* selected_choice() const;
    // The judge's choice in a position that the user has played into.
    [[nodiscard]] std::optional<Point> suggestion() const;
    [[nodiscard]] std::vector<Message> status() const;

    void go_to(std::size_t cursor);
    // Selects it, even if there is advice on the move after it.
    void go_to(const ChoiceAdvice& choice);
    // Negative is back. Back to its start leaves a side line.
    void step(int moves);
    // Tries a move. Throws an Error that says why it cannot be played.
    void play(Point point);
    // The line behind the selection, as a side line to step through.
    void show_line();

private:
    void search();
    void select(std::size_t cursor, bool is_choice);
    void show_turning_point();
    void judge_side_line();

    std::shared_ptr<Judge> judge_;
    Listeners listeners_;
    Record record_;
    NodeId node_ = root_node;
    Student student_ = Student::both;
    GameReview review_;
    std::int64_t nodes_ = 0;
    bool is_complete_ = false;
    double progress_ = 0;
    Message problem_;

    Game game_ = Game();
    bool has_moved_ = false; // Once the user looks around, no result moves the board.
    bool is_on_choice_ = false;
    std::optional<Game> side_line_;
    bool is_own_line_ = false; // The user's tries, and not a line that the review gave.
    Message line_caption_;
    std::optional<Evaluation> tried_; // Of the position on the board, in the user's own line.

    BackgroundTask reviewing_;
    BackgroundTask trying_;
};

// A second try at a mistake.
Challenge challenge_for(const GameReview& review, const Advice& mistake);

} // namespace cinque
