#include "core/coach/puzzle.hpp"

#include "core/game/notation.hpp"
#include "core/text/error.hpp"
#include "core/text/strings.hpp"

#include <cinque/random.hpp>

#include <algorithm>
#include <cstdint>
#include <limits>
#include <optional>

namespace cinque {

namespace embedded {
std::string_view puzzles();
}

namespace {

constexpr std::string_view puzzles_heading = "cinque-puzzles 1";

// `symmetry` is from 0 to 7.
Point reflect(Point point, int size, unsigned symmetry) {
    const int x = (symmetry & 1U) != 0 ? size - 1 - point.x : point.x;
    const int y = (symmetry & 2U) != 0 ? size - 1 - point.y : point.y;
    return (symmetry & 4U) != 0 ? Point{y, x} : Point{x, y};
}

std::optional<Puzzle> parse_puzzle(std::string_view line) {
    const std::vector<std::string_view> fields = split(line, ' ');
    if (fields.size() != 4) {
        return std::nullopt;
    }
    const int size = parse_integer<int>(fields[0]).value_or(0);
    const std::optional<Rule> rule = parse_rule(fields[1]);
    const int moves = parse_integer<int>(fields[2]).value_or(0);
    if (size < min_board_size || size > max_board_size || !rule || moves < 1) {
        return std::nullopt;
    }
    try {
        return Puzzle{replay(parse_points(fields[3]), size, *rule).position(), moves};
    } catch (const Error&) {
        return std::nullopt;
    }
}

} // namespace

std::string puzzle_id(const Position& position) {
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

Message puzzle_task(const Puzzle& puzzle) {
    return plural_message("{1} to play and win in {0} move.", "{1} to play and win in {0} moves.",
                          puzzle.moves, puzzle.position.to_move());
}

std::string format_puzzles(std::span<const Puzzle> puzzles) {
    std::string text = std::string(puzzles_heading) + '\n';
    for (const Puzzle& puzzle : puzzles) {
        text += std::to_string(puzzle.position.size()) + ' ' +
                std::string(rule_id(puzzle.position.rule())) + ' ' + std::to_string(puzzle.moves) +
                ' ';
        for (const Move& move : puzzle.position.stones()) {
            text += to_string(move.point);
        }
        text += '\n';
    }
    return text;
}

std::vector<Puzzle> parse_puzzles(std::string_view text) {
    const std::vector<std::string_view> lines = split(trim(text), '\n');
    if (trim(lines.front()) != puzzles_heading) {
        throw Error(message("A list of puzzles must start with \"{0}\".", puzzles_heading));
    }
    std::vector<Puzzle> puzzles;
    for (std::size_t index = 1; index < lines.size(); ++index) {
        const std::optional<Puzzle> puzzle = parse_puzzle(trim(lines[index]));
        if (!puzzle) {
            throw Error(message("Line {0} is not a puzzle.", index + 1));
        }
        puzzles.push_back(*puzzle);
    }
    return puzzles;
}

std::vector<Puzzle> shipped_puzzles() {
    return parse_puzzles(embedded::puzzles());
}

} // namespace cinque
