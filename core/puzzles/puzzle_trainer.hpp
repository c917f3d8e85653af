// Sets one puzzle after another as an exercise, and enters each result in the book.
#pragma once

#include "core/coach/exercise.hpp"
#include "core/puzzles/selection.hpp"

#include <cstddef>
#include <functional>
#include <optional>
#include <vector>

namespace cinque {

class PuzzleTrainer {
public:
    PuzzleTrainer(PuzzleBook& book, Exercise& exercise, std::function<Day()> today);

    void set_pace(Milliseconds pace) { pace_ = pace; }
    // Goes on with an unfinished puzzle, or else sets the next.
    void resume();
    void set_next();
    void set_daily();
    // Sets another puzzle unless the filter accepts this one. A filter that accepts none is
    // refused.
    [[nodiscard]] bool can_filter(const PuzzleFilter& filter) const;
    void set_filter(const PuzzleFilter& filter);
    void reset_progress();

    [[nodiscard]] const PuzzleFilter& filter() const { return filter_; }
    // The rest describe the puzzle that is set. Call resume() or set_daily() first.
    [[nodiscard]] const Puzzle& puzzle() const { return book_.entries()[earlier_.back()].puzzle; }
    [[nodiscard]] bool is_daily() const { return daily_.has_value(); }
    // Whether it had been failed before it was set.
    [[nodiscard]] bool is_second_try() const { return is_second_try_; }
    [[nodiscard]] bool comes_back() const;
    // Whether a look at the solution, or at a move of it, would count against the user.
    [[nodiscard]] bool is_at_stake() const;
    // Whether it would cost rating too.
    [[nodiscard]] bool is_rated() const;
    // The latest that was entered.
    [[nodiscard]] std::optional<PuzzleResult> result() const { return result_; }
    [[nodiscard]] int rating_change() const { return rating_change_; }

private:
    void set(std::size_t index, std::optional<Day> daily);
    [[nodiscard]] std::optional<PuzzleResult> result_so_far() const;
    void enter_result();

    PuzzleBook& book_;
    Exercise& exercise_;
    std::function<Day()> today_;
    Milliseconds pace_{0};
    PuzzleFilter filter_;
    std::vector<std::size_t> earlier_; // Each that was set, this one last.
    std::optional<Day> daily_;
    bool is_second_try_ = false;
    bool is_spoiled_ = false;
    std::optional<PuzzleResult> result_;
    int rating_change_ = 0;
    Subscription exercise_changes_;
};

} // namespace cinque
