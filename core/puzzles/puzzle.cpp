#include "core/puzzles/puzzle.hpp"

#include "core/game/symmetry.hpp"

#include <cinque/random.hpp>

#include <algorithm>
#include <limits>

namespace cinque {

PuzzleId puzzle_id(const Position& position) {
    const auto number = [](auto value) { return static_cast<std::uint64_t>(value); };
    std::uint64_t least = std::numeric_limits<std::uint64_t>::max();
    for (const Symmetry symmetry : all_symmetries) {
        std::uint64_t hash = derive_seed(number(position.size()), number(position.rule()));
        for (const Move& move : position.stones()) {
            const Point point = apply(symmetry, move.point, position.size());
            hash ^= derive_seed(number(move.stone == position.to_move()),
                                number(point.y * max_board_size + point.x));
        }
        least = std::min(least, hash);
    }
    return std::to_string(least);
}

int puzzle_rating(const Puzzle& puzzle) {
    constexpr int lowest = 500;
    constexpr int for_each_level = 120;
    // A long line is harder for a person than for a search.
    constexpr int for_each_move = 70;
    constexpr int moves_seen_in_a_defence = 4;
    return lowest + for_each_level * static_cast<int>(puzzle.difficulty()) +
           for_each_move * (puzzle.is_defence() ? moves_seen_in_a_defence : puzzle.moves);
}

std::string_view theme_id(PuzzleTheme theme) {
    switch (theme) {
    case PuzzleTheme::fours:
        return "fours";
    case PuzzleTheme::threes:
        return "threes";
    case PuzzleTheme::quiet:
        return "quiet";
    case PuzzleTheme::defence:
        return "defence";
    case PuzzleTheme::exactly_five:
        return "exactly-five";
    case PuzzleTheme::missed_win:
        break;
    }
    return "missed-win";
}

std::optional<PuzzleTheme> parse_theme(std::string_view text) {
    const auto found = std::ranges::find(shipped_themes, text, theme_id);
    return found == shipped_themes.end() ? std::nullopt : std::optional(*found);
}

} // namespace cinque
