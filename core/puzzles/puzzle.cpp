#include "core/puzzles/puzzle.hpp"

#include <cinque/random.hpp>

#include <algorithm>
#include <limits>

namespace cinque {
namespace {

// `symmetry` is from 0 to 7.
Point reflect(Point point, int size, unsigned symmetry) {
    const int x = (symmetry & 1U) != 0 ? size - 1 - point.x : point.x;
    const int y = (symmetry & 2U) != 0 ? size - 1 - point.y : point.y;
    return (symmetry & 4U) != 0 ? Point{y, x} : Point{x, y};
}

} // namespace

PuzzleId puzzle_id(const Position& position) {
    const auto number = [](auto value) { return static_cast<std::uint64_t>(value); };
    std::uint64_t least = std::numeric_limits<std::uint64_t>::max();
    for (unsigned symmetry = 0; symmetry < 8; ++symmetry) {
        std::uint64_t hash = derive_seed(number(position.size()), number(position.rule()));
        for (const Move& move : position.stones()) {
            const Point point = reflect(move.point, position.size(), symmetry);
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
