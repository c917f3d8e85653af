#include "core/puzzles/puzzle_list.hpp"

#include "core/game/notation.hpp"
#include "core/text/error.hpp"
#include "core/text/strings.hpp"

#include <array>

namespace cinque {

namespace embedded {
std::string_view puzzles();
}

namespace {

constexpr std::string_view puzzles_heading = "cinque-puzzles 2";
constexpr char level_solves = '+';
constexpr char level_fails = '-';

std::string format_levels(const LevelSet& levels) {
    std::string text;
    for (std::size_t level = 0; level < levels.size(); ++level) {
        text += levels[level] ? level_solves : level_fails;
    }
    return text;
}

std::optional<LevelSet> parse_levels(std::string_view text) {
    LevelSet levels;
    for (std::size_t level = 0; level < levels.size() && level < text.size(); ++level) {
        levels[level] = text[level] == level_solves;
    }
    return format_levels(levels) == text ? std::optional(levels) : std::nullopt;
}

template <class Value>
Value field_value(const std::optional<Value>& value, std::string_view field) {
    if (!value) {
        throw Error(message("\"{0}\" is not understood.", field));
    }
    return *value;
}

int number_field(std::string_view field, int least, int most) {
    const std::optional<int> number = parse_integer<int>(field);
    return field_value(number >= least && number <= most ? number : std::nullopt, field);
}

Puzzle parse_puzzle(std::string_view line) {
    constexpr std::size_t field_count = 7;
    std::vector<std::string_view> fields = split(line, ' ');
    std::erase(fields, std::string_view());
    if (fields.size() != field_count) {
        throw Error(message("A puzzle has {0} fields, with spaces between them.", field_count));
    }
    const int size = number_field(fields[0], min_board_size, max_board_size);
    Game game =
        replay(parse_points(fields[3]), size, field_value(parse_rule(fields[1]), fields[1]));
    Puzzle puzzle{.position = game.position(),
                  .theme = field_value(parse_theme(fields[4]), fields[4]),
                  .moves = number_field(fields[2], 0, size * size),
                  .solution = parse_points(fields[6]),
                  .solved_by = field_value(parse_levels(fields[5]), fields[5])};
    for (const Point point : puzzle.solution) {
        game.play(point); // Throws if it is illegal.
    }
    if (puzzle.solution.empty() || game.is_over() == puzzle.is_defence()) {
        throw Error(message("A win must end with its five, and a defence must not."));
    }
    return puzzle;
}

} // namespace

std::string format_puzzles(std::span<const Puzzle> puzzles) {
    std::string text = std::string(puzzles_heading) + '\n';
    for (const Puzzle& puzzle : puzzles) {
        const std::array fields{
            std::to_string(puzzle.position.size()), std::string(rule_id(puzzle.position.rule())),
            std::to_string(puzzle.moves),           format_stones(puzzle.position),
            std::string(theme_id(puzzle.theme)),    format_levels(puzzle.solved_by),
            format_points(puzzle.solution)};
        text += join(fields, " ") + '\n';
    }
    return text;
}

std::vector<Puzzle> parse_puzzles(std::string_view text) {
    const std::vector<std::string_view> lines = split(text, '\n');
    if (trim(lines.front()) != puzzles_heading) {
        throw Error(message("A list of puzzles must start with \"{0}\".", puzzles_heading));
    }
    std::vector<Puzzle> puzzles;
    for (std::size_t index = 1; index < lines.size(); ++index) {
        try {
            if (const std::string_view line = trim(lines[index]); !line.empty()) {
                puzzles.push_back(parse_puzzle(line));
            }
        } catch (const Error& error) {
            throw Error(message("Line {0} is not a puzzle. {1}", index + 1, error.reason()));
        }
    }
    return puzzles;
}

const std::vector<Puzzle>& shipped_puzzles() {
    static const std::vector<Puzzle> puzzles = parse_puzzles(embedded::puzzles());
    return puzzles;
}

} // namespace cinque
