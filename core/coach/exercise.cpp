#include "core/coach/exercise.hpp"

#include "core/coach/threat_words.hpp"
#include "core/text/error.hpp"

#include <utility>

namespace cinque {
namespace {

class JudgeAsExaminer final : public Examiner {
public:
    explicit JudgeAsExaminer(std::shared_ptr<Judge> judge) : judge_(std::move(judge)) {}

    Attempt examine(const Challenge& challenge, Point move, const StopSignal& stop) override {
        return judge_attempt(*judge_, challenge, move, &stop);
    }

    std::vector<Point> solve(const Challenge& challenge, SolutionPart /*part*/,
                             const StopSignal& stop) override {
        return full_solution(*judge_, challenge, &stop);
    }

private:
    std::shared_ptr<Judge> judge_;
};

} // namespace

Exercise::Exercise(Executor& executor, std::shared_ptr<Judge> judge)
    : usual_examiner_(std::make_shared<JudgeAsExaminer>(std::move(judge))),
      search_(executor,
              [this](const Message& reason) {
                  take({Success::not_proven, reason});
              }),
      next_move_(executor) {}

void Exercise::start(Challenge challenge, Milliseconds pace, std::shared_ptr<Examiner> examiner) {
    examiner_ = examiner ? std::move(examiner) : usual_examiner_;
    tree_ = GameTree(Game(challenge.position));
    steps_ = {std::move(challenge)};
    help_ = {};
    pace_ = pace;
    ask();
}

void Exercise::restart() {
    steps_.resize(1);
    ask();
}

void Exercise::stop() {
    search_.cancel();
    next_move_.cancel();
    if (state_ == ExerciseState::judging) {
        ask();
    }
}

void Exercise::play(Point point) {
    if (state_ != ExerciseState::asking) {
        throw Error(state_ == ExerciseState::judging ? message("Wait for the reply.")
                                                     : message("There is no move to find here."));
    }
    tree_.play(point);
    state_ = ExerciseState::judging;
    judged_move_ = asked_cursor();
    verdict_.reset();
    hint_.reset();
    search_.run([examiner = examiner_, challenge = steps_.back(), point](
                    const StopSignal& stop) { return examiner->examine(challenge, point, stop); },
                [this](Attempt attempt) { take(std::move(attempt)); });
    changed_.emit();
}

bool Exercise::can_take_back() const {
    return state_ == ExerciseState::asking
               ? steps_.size() > 1
               : state_ == ExerciseState::judging || state_ == ExerciseState::stopped;
}

void Exercise::take_back() {
    if (can_take_back()) {
        if (state_ == ExerciseState::asking) {
            steps_.pop_back();
        }
        ask();
    }
}

void Exercise::request_hint() {
    if (state_ == ExerciseState::stopped) {
        ask();
    }
    if (state_ != ExerciseState::asking) {
        return;
    }
    with_solution(SolutionPart::first_move, [this] {
        const Challenge& asked = steps_.back();
        const Point move = asked.solution.front();
        if (hint_) {
            hint_ = {explain_move(asked.position, move), {}, move};
            help_.solution_seen = true;
        } else {
            const bool defends = asked.goal == Goal::hold ||
                                 (asked.goal == Goal::improve && asked.played_value.is_loss());
            hint_ = hint_at_idea(asked.position, move, defends);
            help_.hint = true;
        }
        changed_.emit();
    });
}

void Exercise::show_solution() {
    ask();
    with_solution(SolutionPart::whole_line, [this] {
        const Challenge& asked = steps_.back();
        state_ = ExerciseState::shown;
        help_.solution_seen = true;
        judged_move_ = asked_cursor();
        verdict_ = {Success::yes, explain_move(asked.position, asked.solution.front())};
        play_in_turn(asked.solution);
        show_next_move();
    });
}

bool Exercise::can_step() const {
    return state_ != ExerciseState::asking && state_ != ExerciseState::judging;
}

void Exercise::step(int moves) {
    if (!can_step()) {
        return;
    }
    next_move_.cancel();
    tree_.go_by(moves);
    if (game().cursor() > last_cursor_) {
        tree_.go_to(last_cursor_);
    }
    if (state_ == ExerciseState::stopped && game().cursor() <= asked_cursor()) {
        ask(); // Stepping back over a wrong move takes it back.
    } else {
        changed_.emit();
    }
}

void Exercise::ask() {
    search_.cancel();
    next_move_.cancel();
    tree_.go_to(asked_cursor());
    state_ = ExerciseState::asking;
    verdict_.reset();
    hint_.reset();
    changed_.emit();
}

void Exercise::take(Attempt attempt) {
    verdict_ = std::move(attempt);
    if (verdict_->success == Success::yes && !verdict_->line.empty()) {
        next_move_.start(pace_, [this] {
            const std::vector<Point>& line = verdict_->line;
            tree_.play(line.front());
            steps_.push_back({game().position(), Goal::win, {line.begin() + 1, line.end()}});
            state_ = ExerciseState::asking;
            changed_.emit();
        });
    } else {
        state_ = verdict_->success == Success::yes ? ExerciseState::solved : ExerciseState::stopped;
        help_.wrong_move = help_.wrong_move || verdict_->success == Success::no;
        play_in_turn(verdict_->line);
    }
    changed_.emit();
}

// Runs `then` once the last step has a solution.
void Exercise::with_solution(SolutionPart part, std::function<void()> then) {
    search_.run(
        [examiner = examiner_, challenge = steps_.back(), part](const StopSignal& stop) {
            std::vector<Point> solution = examiner->solve(challenge, part, stop);
            if (solution.empty()) {
                throw Error(message("No win can be proven from here."));
            }
            return solution;
        },
        [this, then = std::move(then)](std::vector<Point> solution) {
            steps_.back().solution = std::move(solution);
            then();
        });
}

// Adds the line at once, so that the user can step ahead, and shows it move by move.
void Exercise::play_in_turn(const std::vector<Point>& line) {
    const std::size_t start = game().cursor();
    for (const Point point : line) {
        tree_.play(point);
    }
    last_cursor_ = game().cursor();
    tree_.go_to(start);
    next_move_.start(pace_, [this] { show_next_move(); });
}

void Exercise::show_next_move() {
    if (game().cursor() < last_cursor_) {
        tree_.go_by(1);
        next_move_.start(pace_, [this] { show_next_move(); });
        changed_.emit();
    }
}

} // namespace cinque
