#include "core/puzzles/progress.hpp"

#include <algorithm>
#include <cstddef>

namespace cinque {
namespace {

constexpr std::size_t most_earlier_ratings = 200;

void rate_first_try(PuzzleProgress& progress, const Puzzle& puzzle, PuzzleResult result) {
    if (puzzle.theme == PuzzleTheme::missed_win) {
        return;
    }
    FirstTries& tries = progress.first_tries[puzzle.theme];
    ++tries.tried;
    tries.solved += is_success(result) ? 1 : 0;
    if (result == PuzzleResult::solved_with_hint) {
        return;
    }
    if (progress.earlier_ratings.size() >= most_earlier_ratings) {
        progress.earlier_ratings.erase(progress.earlier_ratings.begin());
    }
    progress.earlier_ratings.push_back(progress.rating.value);
    progress.rating = rating_after(progress.rating, puzzle_rating(puzzle), is_success(result));
}

} // namespace

void PuzzleProgress::record(const Puzzle& puzzle, PuzzleResult result, Day today) {
    const PuzzleId id = puzzle_id(puzzle.position);
    const auto failure = failed.find(id);
    if (failure != failed.end() && !is_due(id, today)) {
        // Another try straight after a failure may solve the puzzle, but it still comes back.
        failure->second.solution_seen |= result == PuzzleResult::shown;
        if (is_success(result) && !failure->second.solution_seen) {
            solved.insert(id);
        }
        return;
    }
    if (failure == failed.end()) {
        if (solved.contains(id)) {
            return; // Going over a solved puzzle changes nothing.
        }
        rate_first_try(*this, puzzle, result);
    }
    ++played;
    streak = is_success(result) ? streak + 1 : 0;
    best_streak = std::max(best_streak, streak);
    if (is_success(result)) {
        solved.insert(id);
        failed.erase(id);
    } else {
        failed[id] = {played, today, result == PuzzleResult::shown};
    }
}

void PuzzleProgress::record_daily(Day today) {
    if (last_daily != today) {
        daily_streak = days_in_a_row(today) + 1;
        last_daily = today;
    }
}

bool PuzzleProgress::is_due(const PuzzleId& id, Day today) const {
    const auto failure = failed.find(id);
    return failure != failed.end() && (played - failure->second.played >= puzzles_before_retry ||
                                       failure->second.day != today);
}

bool PuzzleProgress::is_spoiled(const PuzzleId& id, Day today) const {
    const auto failure = failed.find(id);
    return failure != failed.end() && failure->second.solution_seen && !is_due(id, today);
}

int PuzzleProgress::days_in_a_row(Day today) const {
    return today - last_daily <= std::chrono::days(1) ? daily_streak : 0;
}

} // namespace cinque
