#include "core/puzzles/puzzle_words.hpp"

#include <cstddef>

namespace cinque {

Message puzzle_task(const Puzzle& puzzle) {
    if (puzzle.is_defence()) {
        return message("{0} to play. Find the only defence.", puzzle.position.to_move());
    }
    return plural_message("{1} to play and win in {0} move.", "{1} to play and win in {0} moves.",
                          puzzle.moves, puzzle.position.to_move());
}

Message theme_name(PuzzleTheme theme) {
    switch (theme) {
    case PuzzleTheme::fours:
        return message("Wins by fours");
    case PuzzleTheme::threes:
        return message("Wins by threes");
    case PuzzleTheme::quiet:
        return message("Quiet moves");
    case PuzzleTheme::defence:
        return message("The only defence");
    case PuzzleTheme::exactly_five:
        return message("Traps of exactly five");
    case PuzzleTheme::missed_win:
        break;
    }
    return message("Your missed wins");
}

Message theme_lesson(PuzzleTheme theme) {
    switch (theme) {
    case PuzzleTheme::fours:
        return message("A win by fours: every reply is forced.");
    case PuzzleTheme::threes:
        return message("A win by threes: fours alone are not enough.");
    case PuzzleTheme::quiet:
        return message("A quiet move: it makes no four or three, yet nothing stops the win.");
    case PuzzleTheme::defence:
        return message("The only defence: every other move loses by force.");
    case PuzzleTheme::exactly_five:
        return message("A trap of exactly five: a line that can only become six is no threat.");
    case PuzzleTheme::missed_win:
        break;
    }
    return message("A win that you missed in one of your games.");
}

Message describe_difficulty(const Puzzle& puzzle) {
    constexpr std::size_t levels_below_master = 3;
    if (puzzle.theme == PuzzleTheme::missed_win) {
        return {};
    }
    std::size_t level = ladder_levels; // From 1: the strongest that fails.
    while (level > 0 && puzzle.solved_by[level - 1]) {
        --level;
    }
    switch (level) {
    case 0:
        return {};
    case 1:
        return message("Easy fails this one.");
    case 2:
        return message("Medium fails this one.");
    case levels_below_master:
        return message("Hard fails this one.");
    default:
        return message("Even Master {0} fails this one.", level - levels_below_master);
    }
}

std::vector<Message> describe_progress(const PuzzleBook& book, Day today) {
    const PuzzleProgress& progress = book.progress();
    std::ptrdiff_t no_longer_listed = std::ssize(progress.solved);
    for (const auto& [theme, count] : book.solved_by_theme()) {
        no_longer_listed -= count.solved;
    }
    std::vector<Message> lines;
    if (no_longer_listed > 0) {
        lines.push_back(message("Solved in earlier releases: {0}", no_longer_listed));
    }
    lines.push_back(
        message("Solved in a row: {0} (your best: {1})", progress.streak, progress.best_streak));
    lines.push_back(message("Daily puzzles in a row: {0}", progress.days_in_a_row(today)));
    lines.push_back(message("Waiting for another try: {0}", progress.failed.size()));
    return lines;
}

} // namespace cinque
