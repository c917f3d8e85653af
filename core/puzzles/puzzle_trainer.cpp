#include "core/puzzles/puzzle_trainer.hpp"

#include <algorithm>
#include <utility>

namespace cinque {

PuzzleTrainer::PuzzleTrainer(PuzzleBook& book, Exercise& exercise, std::function<Day()> today)
    : book_(book), exercise_(exercise), today_(std::move(today)),
      exercise_changes_(exercise.listen([this] { enter_result(); })) {}

void PuzzleTrainer::resume() {
    if (earlier_.empty() || exercise_.state() == ExerciseState::solved ||
        exercise_.state() == ExerciseState::shown) {
        set_next();
    }
}

void PuzzleTrainer::set_next() {
    set(next_puzzle(book_, filter_, earlier_, today_()).value(), std::nullopt);
}

void PuzzleTrainer::set_daily() {
    const Day day = today_();
    set(puzzle_of_the_day(book_, day), day);
}

bool PuzzleTrainer::can_filter(const PuzzleFilter& filter) const {
    return std::ranges::any_of(book_.entries(), [&](const PuzzleBook::Entry& entry) {
        return filter.accepts(entry.puzzle);
    });
}

void PuzzleTrainer::set_filter(const PuzzleFilter& filter) {
    if (can_filter(filter)) {
        filter_ = filter;
        if (is_daily() || !filter.accepts(puzzle())) {
            set_next();
        }
    }
}

void PuzzleTrainer::reset_progress() {
    book_.reset_progress();
    earlier_.clear();
    set_next();
}

bool PuzzleTrainer::comes_back() const {
    return book_.progress().failed.contains(book_.entries()[earlier_.back()].id);
}

bool PuzzleTrainer::is_at_stake() const {
    return !is_spoiled_ && result_.value_or(PuzzleResult::failed) == PuzzleResult::failed &&
           !book_.progress().solved.contains(book_.entries()[earlier_.back()].id);
}

bool PuzzleTrainer::is_rated() const {
    return is_at_stake() && !is_second_try_ && !result_ &&
           puzzle().theme != PuzzleTheme::missed_win;
}

void PuzzleTrainer::set(std::size_t index, std::optional<Day> daily) {
    const auto& [id, next] = book_.entries()[index];
    earlier_.push_back(index);
    daily_ = daily;
    is_second_try_ = book_.progress().failed.contains(id);
    is_spoiled_ = book_.progress().is_spoiled(id, today_());
    result_.reset();
    rating_change_ = 0;
    exercise_.start({next.position, next.is_defence() ? Goal::hold : Goal::win, next.solution},
                    pace_);
}

std::optional<PuzzleResult> PuzzleTrainer::result_so_far() const {
    const ExerciseHelp& help = exercise_.help();
    const bool is_finished = exercise_.state() == ExerciseState::solved;
    if (help.solution_seen || (is_spoiled_ && is_finished)) {
        return PuzzleResult::shown;
    }
    if (is_finished) {
        return help.hint ? PuzzleResult::solved_with_hint : PuzzleResult::solved;
    }
    return help.wrong_move ? std::optional(PuzzleResult::failed) : std::nullopt;
}

void PuzzleTrainer::enter_result() {
    const std::optional<PuzzleResult> result = result_so_far();
    // Once it is solved, the user may explore it at no cost.
    if (!result || result == result_ || (result_ && is_success(*result_))) {
        return;
    }
    result_ = result;
    const int rating = book_.progress().rating.value;
    book_.record(earlier_.back(), *result, today_());
    rating_change_ += book_.progress().rating.value - rating;
    if (daily_ && is_success(*result)) {
        book_.record_daily(*daily_);
    }
}

} // namespace cinque
