// The user's puzzles: the shipped ones, the wins that they missed, and which they have solved.
#pragma once

#include "core/coach/puzzle.hpp"
#include "core/coach/review.hpp"
#include "core/system/files.hpp"

#include <cstddef>
#include <optional>
#include <set>
#include <string>
#include <vector>

namespace cinque {

// puzzles.json in the user's data folder.
Path default_puzzle_file();

class PuzzleBook {
public:
    explicit PuzzleBook(Path file = default_puzzle_file());

    // What the user should be told if the file was damaged, or is from a newer release.
    [[nodiscard]] const std::optional<Message>& problem() const { return problem_; }

    // The shipped ones, easiest first, then the user's own, oldest first. Indexes stay valid.
    [[nodiscard]] const std::vector<Puzzle>& puzzles() const { return puzzles_; }
    [[nodiscard]] bool is_solved(std::size_t index) const;
    [[nodiscard]] std::size_t solved_count() const;
    // The first one from `index` on, going round at the end.
    [[nodiscard]] std::optional<std::size_t> next_unsolved(std::size_t index = 0) const;

    // These three save at once. If that fails they throw an Error, and the change lasts only as
    // long as this object.
    void mark_solved(std::size_t index);
    void reset_progress();
    // Adds the wins that `side` missed in a reviewed game, and returns how many were new.
    std::size_t add_missed_wins(Game game, const Review& review, Stone side);

private:
    void add(Puzzle puzzle); // Unless it is here already.

    Path file_;
    std::optional<Message> problem_;
    std::vector<Puzzle> puzzles_;
    std::vector<std::string> ids_; // Of each puzzle.
    std::set<std::string> solved_;
};

} // namespace cinque
