#include "core/puzzles/selection.hpp"

#include <cinque/random.hpp>

#include <algorithm>
#include <cstdint>
#include <cstdlib>
#include <utility>
#include <vector>

namespace cinque {
namespace {

// How many puzzles ago it was set. More than any other if it has not been.
std::size_t puzzles_since(std::span<const std::size_t> earlier, std::size_t index) {
    return static_cast<std::size_t>(std::find(earlier.rbegin(), earlier.rend(), index) -
                                    earlier.rbegin());
}

std::size_t nearest_to_rating(const PuzzleBook& book, const std::vector<std::size_t>& indexes) {
    // A little below the rating, so that more are solved than failed.
    constexpr int ease = 50;
    // Chance adds up to this much distance, which mixes the themes.
    constexpr std::uint64_t spread = 120;
    const PuzzleProgress& progress = book.progress();
    return std::ranges::min(indexes, {}, [&](std::size_t index) {
        const int gap =
            puzzle_rating(book.entries()[index].puzzle) - (progress.rating.value - ease);
        const std::uint64_t chance =
            derive_seed(static_cast<std::uint64_t>(progress.played), index) % spread;
        return static_cast<std::uint64_t>(std::abs(gap)) + chance;
    });
}

} // namespace

bool PuzzleFilter::accepts(const Puzzle& puzzle) const {
    return (!theme || puzzle.theme == theme) && (!rule || puzzle.position.rule() == rule);
}

std::optional<std::size_t> next_puzzle(const PuzzleBook& book, const PuzzleFilter& filter,
                                       std::span<const std::size_t> earlier, Day today) {
    const PuzzleProgress& progress = book.progress();
    std::vector<std::size_t> accepted;
    std::vector<std::size_t> returning;
    std::vector<std::size_t> fresh;
    for (std::size_t index = 0; index < book.entries().size(); ++index) {
        const auto& [id, puzzle] = book.entries()[index];
        if (!filter.accepts(puzzle)) {
            continue;
        }
        accepted.push_back(index);
        const std::size_t since = puzzles_since(earlier, index);
        const bool was_set = since < earlier.size();
        if (progress.is_due(id, today) && (!was_set || since >= puzzles_before_retry)) {
            returning.push_back(index);
        } else if (!was_set && !progress.solved.contains(id) && !progress.failed.contains(id)) {
            (puzzle.theme == PuzzleTheme::missed_win ? returning : fresh).push_back(index);
        }
    }
    const auto longest_ago = [&](const std::vector<std::size_t>& indexes) {
        return std::ranges::max(indexes, {}, [&](std::size_t index) {
            return std::pair(puzzles_since(earlier, index),
                             !progress.solved.contains(book.entries()[index].id));
        });
    };
    if (!returning.empty() && (fresh.empty() || earlier.size() % 2 == 0)) {
        return longest_ago(returning);
    }
    if (!fresh.empty()) {
        return nearest_to_rating(book, fresh);
    }
    return accepted.empty() ? std::nullopt : std::optional(longest_ago(accepted));
}

std::size_t puzzle_of_the_day(const PuzzleBook& book, Day today) {
    constexpr int easiest = 1000;
    constexpr int hardest = 1600;
    std::vector<std::size_t> middling;
    for (std::size_t index = 0; index < book.entries().size(); ++index) {
        const Puzzle& puzzle = book.entries()[index].puzzle;
        const int rating = puzzle_rating(puzzle);
        if (puzzle.theme != PuzzleTheme::missed_win && rating >= easiest && rating <= hardest) {
            middling.push_back(index);
        }
    }
    std::ranges::sort(middling, {}, scramble);
    const auto day = static_cast<std::size_t>(today.time_since_epoch().count());
    return middling.empty() ? 0 : middling[day % middling.size()];
}

} // namespace cinque
