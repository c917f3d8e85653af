#include "core/coach/exercise.hpp"

#include "core/text/error.hpp"

#include <utility>

namespace cinque {
namespace {

auto solver_of(const Position& position) {
    return [position](const StopSignal& stop) {
        Effort effort = attempt_effort;
        effort.stop = &stop;
        return ThreatJudge(effort).find_win(position).line;
    };
}

} // namespace

Exercise::Exercise(Executor& executor, PlayerFactory factory, const PlayerChoice& computer,
                   std::function<void()> changed)
    : table_(tree_, executor, std::move(factory), computer), computer_(computer),
      changed_(std::move(changed)), judging_(executor), solving_(executor) {
    table_events_ = table_.listen([this](TableEvent event) {
        if (event != TableEvent::changed) {
            judging_.cancel();
            solving_.cancel();
            hint_.reset();
        }
        if (event == TableEvent::undone || event == TableEvent::started) {
            verdict_.reset();
            solved_ = false;
            if (!shows_solution_) {
                // Redo would get round the judge.
                Game played = tree_.game();
                played.forget_redo_moves();
                tree_ = GameTree(played);
            }
        }
        changed_();
    });
}

void Exercise::start(const Puzzle& puzzle, Milliseconds reply_pause) {
    begin(Game(puzzle.position), std::nullopt, reply_pause);
}

void Exercise::start(Game game, const TurningPoint& point, Milliseconds reply_pause) {
    game.go_to(point.index);
    begin(Game(game.position()), point.mistake, reply_pause);
}

void Exercise::restart() {
    shows_solution_ = false;
    Seats seats{{computer_}, {computer_}};
    (start_.to_move() == Stone::black ? seats.black : seats.white) = {};
    table_.set_pace(reply_pause_);
    tree_ = GameTree(start_);
    table_.start(std::move(seats), 0);
}

void Exercise::stop() {
    judging_.cancel();
    solving_.cancel();
    table_.pause();
}

bool Exercise::awaits_move() const {
    // Only Undo leads on from a failed puzzle.
    const bool has_failed = !mistake_ && verdict_ && verdict_->success != Success::yes;
    return table_.awaits_human() && !has_failed && !shows_solution_;
}

void Exercise::play(Point point) {
    if (table_.awaits_human() && !awaits_move()) {
        throw Error(message("No move can be played here."));
    }
    const Position before = table_.game().position();
    if (!table_.awaits_human() || (mistake_ && table_.game().can_undo())) {
        table_.play(point);
        verdict_.reset();
        changed_();
        return;
    }
    table_.browse([point](GameTree& tree) { tree.play(point); });
    verdict_.reset();
    const auto judge = [before, point, mistake = mistake_](const StopSignal& stop) {
        Effort effort = attempt_effort;
        effort.stop = &stop;
        return mistake ? try_again(before, *mistake, point, effort)
                       : try_to_win(before, point, effort);
    };
    judging_.run(
        judge, [this](const Attempt& attempt) { take(attempt); },
        table_.game().is_over() ? Milliseconds(0) : reply_pause_);
    changed_();
}

void Exercise::request_hint() {
    if (awaits_move()) {
        solving_.run(solver_of(table_.game().position()), [this](const std::vector<Point>& line) {
            hint_ = line.empty() ? std::nullopt : std::optional(line.front());
            changed_();
        });
    }
}

void Exercise::show_solution() {
    solving_.run(solver_of(start_.position()), [this](const std::vector<Point>& line) {
        Game game = start_;
        for (const Point point : line) {
            game.play(point);
        }
        shows_solution_ = true;
        tree_ = GameTree(game);
        table_.start({}, 0, true);
    });
}

void Exercise::begin(Game start, std::optional<Mistake> mistake, Milliseconds reply_pause) {
    start_ = std::move(start);
    mistake_ = mistake;
    reply_pause_ = reply_pause;
    restart();
}

void Exercise::take(const Attempt& attempt) {
    verdict_ = attempt;
    const Game& game = table_.game();
    solved_ = !mistake_ && attempt.success == Success::yes && game.is_over();
    if (attempt.reply && game.can_play(*attempt.reply)) {
        table_.browse([&attempt](GameTree& tree) { tree.play(*attempt.reply); });
    } else if (mistake_ || attempt.success == Success::yes) {
        table_.resume();
    } else {
        changed_();
    }
}

} // namespace cinque
