// What one person has done with the puzzles, and how each result changes it.
#pragma once

#include "core/puzzles/puzzle.hpp"
#include "core/puzzles/rating.hpp"

#include <chrono>
#include <cstdint>
#include <map>
#include <set>
#include <vector>

namespace cinque {

using Day = std::chrono::local_days;

enum class PuzzleResult : std::uint8_t {
    solved,
    solved_with_hint, // The first step of a hint, which does not show the move.
    failed,           // A wrong move.
    shown,            // The solution, or a move of it.
};

constexpr bool is_success(PuzzleResult result) {
    return result == PuzzleResult::solved || result == PuzzleResult::solved_with_hint;
}

// A failed puzzle comes back after this many others, or on another day.
inline constexpr int puzzles_before_retry = 5;

struct PuzzleFailure {
    int played = 0; // PuzzleProgress::played just after it.
    Day day{};
    bool solution_seen = false;

    friend bool operator==(const PuzzleFailure&, const PuzzleFailure&) = default;
};

// Of the puzzles that were met for the first time.
struct FirstTries {
    int tried = 0;
    int solved = 0;

    friend bool operator==(const FirstTries&, const FirstTries&) = default;
};

struct PuzzleProgress {
    std::set<PuzzleId> solved;                // Also puzzles that are no longer shipped.
    std::map<PuzzleId, PuzzleFailure> failed; // Until they come back and are solved.
    PuzzleRating rating;
    std::vector<int> earlier_ratings; // The latest ones, oldest first.
    std::map<PuzzleTheme, FirstTries> first_tries;
    int played = 0;
    int streak = 0; // Solved in a row.
    int best_streak = 0;
    Day last_daily{};     // When the puzzle of the day was last solved.
    int daily_streak = 0; // Days in a row, up to that one.

    // Takes the first result of a puzzle, and any later one until another puzzle is set. Only a
    // shipped puzzle that is met for the first time moves the rating.
    void record(const Puzzle& puzzle, PuzzleResult result, Day today);
    void record_daily(Day today);

    // Whether it was failed, and long enough ago to come back.
    [[nodiscard]] bool is_due(const PuzzleId& id, Day today) const;
    // Whether its solution was seen so lately that playing it out proves nothing.
    [[nodiscard]] bool is_spoiled(const PuzzleId& id, Day today) const;
    // 0 once a day has been left out.
    [[nodiscard]] int days_in_a_row(Day today) const;

    friend bool operator==(const PuzzleProgress&, const PuzzleProgress&) = default;
};

} // namespace cinque
