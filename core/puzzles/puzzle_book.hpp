// One user's puzzles: the shipped ones and the wins that they missed, with their progress.
#pragma once

#include "core/puzzles/progress_file.hpp"
#include "core/puzzles/puzzle_list.hpp"

#include <cstddef>
#include <functional>
#include <map>
#include <optional>
#include <span>
#include <vector>

namespace cinque {

class PuzzleBook {
public:
    struct Entry {
        PuzzleId id;
        Puzzle puzzle;
    };

    struct Count {
        int solved = 0;
        int total = 0;
    };

    // Writes one change to the file, on any thread. Throws an Error if it cannot.
    using Write = std::function<void()>;
    // Runs each Write once, in order, now or later.
    using Saver = std::function<void(Write)>;

    PuzzleBook(Path file, Saver saver, std::span<const Puzzle> shipped = shipped_puzzles());

    // What the user should be told if the file was damaged, or is from a newer release.
    [[nodiscard]] const std::optional<Message>& problem() const { return problem_; }

    // The shipped ones, then the user's own, oldest first. Indexes stay valid.
    [[nodiscard]] const std::vector<Entry>& entries() const { return entries_; }
    [[nodiscard]] const PuzzleProgress& progress() const { return stored_.progress; }
    // Of the themes that have a puzzle.
    [[nodiscard]] std::map<PuzzleTheme, Count> solved_by_theme() const;

    void record(std::size_t index, PuzzleResult result, Day today);
    void record_daily(Day today);
    // Keeps the missed wins.
    void reset_progress();
    // `line` is the win, from the move that was missed, and takes `moves` of the winner's moves.
    // Returns false if the book has the position already.
    bool add_missed_win(const Position& position, std::vector<Point> line, int moves);

private:
    void save(const std::function<void(StoredPuzzles&)>& change);
    bool list(const Puzzle& puzzle); // False if it is there already.

    Path file_;
    Saver saver_;
    std::optional<Message> problem_;
    StoredPuzzles stored_;
    std::vector<Entry> entries_;
};

} // namespace cinque
