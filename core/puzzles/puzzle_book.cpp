#include "core/puzzles/puzzle_book.hpp"

#include <algorithm>
#include <utility>

namespace cinque {

PuzzleBook::PuzzleBook(Path file, Saver saver, std::span<const Puzzle> shipped)
    : file_(std::move(file)), saver_(std::move(saver)) {
    entries_.reserve(shipped.size());
    for (const Puzzle& puzzle : shipped) {
        entries_.push_back({puzzle_id(puzzle.position), puzzle});
    }
    problem_ = read_puzzle_file(file_, stored_);
    for (const Puzzle& puzzle : stored_.missed_wins) {
        list(puzzle);
    }
}

std::map<PuzzleTheme, PuzzleBook::Count> PuzzleBook::solved_by_theme() const {
    std::map<PuzzleTheme, Count> counts;
    for (const auto& [id, puzzle] : entries_) {
        ++counts[puzzle.theme].total;
        counts[puzzle.theme].solved += progress().solved.contains(id) ? 1 : 0;
    }
    return counts;
}

void PuzzleBook::record(std::size_t index, PuzzleResult result, Day today) {
    save([puzzle = entries_.at(index).puzzle, result, today](StoredPuzzles& stored) {
        stored.progress.record(puzzle, result, today);
    });
}

void PuzzleBook::record_daily(Day today) {
    save([today](StoredPuzzles& stored) { stored.progress.record_daily(today); });
}

void PuzzleBook::reset_progress() {
    save([](StoredPuzzles& stored) { stored.progress = {}; });
}

bool PuzzleBook::add_missed_win(const Position& position, std::vector<Point> line, int moves) {
    const Puzzle puzzle{position, PuzzleTheme::missed_win, moves, std::move(line)};
    if (!list(puzzle)) {
        return false;
    }
    save([puzzle](StoredPuzzles& stored) { stored.missed_wins.push_back(puzzle); });
    return true;
}

void PuzzleBook::save(const std::function<void(StoredPuzzles&)>& change) {
    change(stored_);
    saver_([file = file_, change] { update_puzzle_file(file, change); });
}

bool PuzzleBook::list(const Puzzle& puzzle) {
    PuzzleId id = puzzle_id(puzzle.position);
    if (std::ranges::find(entries_, id, &Entry::id) != entries_.end()) {
        return false;
    }
    entries_.push_back({std::move(id), puzzle});
    return true;
}

} // namespace cinque
