#include "core/records/move_text.hpp"

#include "core/game/notation.hpp"
#include "core/records/move_list.hpp"
#include "core/text/error.hpp"
#include "core/text/strings.hpp"

#include <algorithm>
#include <utility>

namespace cinque {
namespace {

// More points than this cannot be a game, so the reader need not look further.
constexpr std::size_t most_points = std::size_t{max_board_size} * max_board_size;
constexpr std::size_t longest_text_line = 100 * most_points;

bool is_run_together(std::string_view line) {
    std::size_t points = 0;
    char before = '0';
    for (const char c : line) {
        if (is_letter(c) ? !is_digit(before) : !is_digit(c)) {
            return false;
        }
        points += is_letter(c) ? 1U : 0U;
        before = c;
    }
    return points >= 3 && is_letter(line.front()) && is_digit(line.back());
}

std::vector<Point> points_on_line(const TextLines& lines) {
    std::string_view line = lines.line();
    if (line.size() > longest_text_line) {
        lines.fail(message("The line is too long to be a game."));
    }
    // A wrapped line can end with the number of the next line's first move.
    if (const std::size_t before = line.find_last_not_of("0123456789", line.size() - 2);
        line.size() > 1 && line.back() == '.' && (before == line.npos || is_space(line[before]))) {
        line = line.substr(0, before + 1);
    }
    try {
        return parse_points(line);
    } catch (const Error& error) {
        lines.fail(error.reason());
    }
}

// A line that cannot be read at all is a bad game among good ones.
bool is_game_on_each_line(TextLines lines) {
    std::size_t games = 0;
    std::size_t unreadable = 0;
    for (; !lines.at_end(); lines.advance()) {
        if (is_run_together(lines.line())) {
            ++games;
            continue;
        }
        try {
            points_on_line(lines);
            return false;
        } catch (const Error&) {
            constexpr std::size_t patience = 100;
            if (++unreadable > games + patience) {
                return false;
            }
        }
    }
    return games > 1;
}

Record read_text_game(TextLines lines, bool one_line, const ReadOptions& options) {
    const TextLines start = lines;
    std::vector<Point> points;
    std::vector<std::pair<TextLines, std::size_t>> line_ends;
    do {
        const std::vector<Point> more = points_on_line(lines);
        if (!more.empty()) {
            points.insert(points.end(), more.begin(), more.end());
            line_ends.emplace_back(lines, points.size());
        }
        lines.advance();
    } while (!one_line && !lines.at_end() && points.size() <= most_points);
    if (points.empty()) {
        start.fail(message("There are no moves."));
    }
    const int size = board_size_for(points, options);
    MoveListReader moves(size, size, start);
    std::size_t index = 0;
    for (const auto& [place, end] : line_ends) {
        for (; index < end; ++index) {
            moves.play(points[index], to_string(points[index]), place);
        }
    }
    return std::move(moves).finish({.rule = options.rule, .rule_assumed = true});
}

} // namespace

void read_move_text(std::string_view text, const ReadOptions& options, const GameSink& sink) {
    TextLines lines(text);
    const bool many = is_game_on_each_line(lines);
    for (bool more = !lines.at_end(); more; more = many && !lines.at_end()) {
        sink(find_game_at(lines.number(), [&] { return read_text_game(lines, many, options); }));
        lines.advance();
    }
}

std::string write_move_text(const Record& record) {
    return format_points(to_move_list(record).points) + '\n';
}

int board_size_for(std::span<const Point> points, const ReadOptions& options) {
    int needed = 0;
    for (const Point point : points) {
        needed = std::max({needed, point.x + 1, point.y + 1});
    }
    if (needed <= options.size || !options.size_may_grow) {
        return options.size;
    }
    for (const int usual : {15, 19, 20}) {
        if (needed <= usual) {
            return usual;
        }
    }
    return max_board_size;
}

} // namespace cinque
