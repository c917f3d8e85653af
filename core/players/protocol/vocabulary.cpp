#include "core/players/protocol/vocabulary.hpp"

#include "core/game/notation.hpp"
#include "core/text/strings.hpp"

#include <cinque/plugin.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <limits>

namespace cinque::protocol {
namespace {

std::string format_numbers(std::initializer_list<std::int64_t> numbers) {
    std::string text;
    for (const std::int64_t number : numbers) {
        text += (text.empty() ? "" : " ") + std::to_string(number);
    }
    return text;
}

int clamped(std::int64_t number, int minimum = -std::numeric_limits<int>::max(),
            int maximum = std::numeric_limits<int>::max()) {
    return static_cast<int>(std::clamp<std::int64_t>(number, minimum, maximum));
}

std::int64_t wire_time(const std::optional<Milliseconds>& time) {
    return time ? std::max<std::int64_t>(time->count(), 0) : -1;
}

template <class Value>
std::optional<Value> unless_negative(std::int64_t number) {
    return number < 0 ? std::nullopt : std::optional(Value{number});
}

} // namespace

Words split_first_word(std::string_view line) {
    line.remove_prefix(std::min(line.find_first_not_of(" \t"), line.size()));
    const std::string_view word = line.substr(0, line.find_first_of(" \t"));
    return {to_lower(word), line.substr(std::min(word.size() + 1, line.size()))};
}

std::vector<std::int64_t> parse_numbers(std::string_view text) {
    std::vector<std::int64_t> numbers;
    for (text = trim(text); !text.empty();) {
        const std::string_view digits = text.substr(0, text.find_first_of(", \t"));
        const std::optional<std::int64_t> number = parse_integer<std::int64_t>(digits);
        text = trim(text.substr(digits.size()));
        if (!number || text == ",") {
            return {};
        }
        numbers.push_back(*number);
        text = trim(text.substr(text.starts_with(',') ? 1 : 0));
    }
    return numbers;
}

Point from_wire(std::int64_t x, std::int64_t y, int size) {
    return flip_rows({clamped(x, -1, size), clamped(y, -1, size)}, size);
}

std::vector<Point> line_from_wire(std::span<const std::int64_t> numbers, int size) {
    const Board board(size);
    std::vector<Point> line;
    for (std::size_t index = 0; index + 1 < numbers.size(); index += 2) {
        const Point point = from_wire(numbers[index], numbers[index + 1], size);
        if (!board.contains(point)) {
            break;
        }
        line.push_back(point);
    }
    return line;
}

std::string to_wire(Point point, int size) {
    const Point flipped = from_wire(point.x, point.y, size);
    return std::to_string(flipped.x) + ',' + std::to_string(flipped.y);
}

std::string to_wire(std::span<const Point> points, int size) {
    std::string text;
    for (const Point point : points) {
        text += (text.empty() ? "" : " ") + to_wire(point, size);
    }
    return text;
}

std::string format_swap2(std::span<const Point> points, int size) {
    return points.empty() ? "SWAP" : to_wire(points, size);
}

std::optional<std::vector<Point>> parse_swap2(std::string_view text, int size) {
    const std::vector<std::int64_t> numbers = parse_numbers(text);
    if (numbers.size() % 2 != 0 || numbers.size() / 2 > CINQUE_MAX_SWAP2_POINTS ||
        (numbers.empty() && to_lower(trim(text)) != "swap")) {
        return std::nullopt;
    }
    std::vector<Point> points;
    for (std::size_t index = 0; index < numbers.size(); index += 2) {
        points.push_back(from_wire(numbers[index], numbers[index + 1], size));
    }
    return points;
}

std::string format_limits(const Limits& limits) {
    return format_numbers({wire_time(limits.move_time), wire_time(limits.time_left),
                           limits.increment.count(), limits.nodes.value_or(-1),
                           limits.memory_bytes.value_or(-1), limits.lines});
}

std::optional<Limits> parse_limits(std::string_view text) {
    const std::vector<std::int64_t> numbers = parse_numbers(text);
    if (numbers.size() < 6) {
        return std::nullopt;
    }
    return Limits{.move_time = unless_negative<Milliseconds>(numbers[0]),
                  .time_left = unless_negative<Milliseconds>(numbers[1]),
                  .increment = Milliseconds(clamped(numbers[2], 0)),
                  .nodes = unless_negative<std::int64_t>(numbers[3]),
                  .memory_bytes = unless_negative<std::int64_t>(numbers[4]),
                  .lines = clamped(numbers[5], 1)};
}

std::string format_report(const Report& report, int size) {
    const auto& chance = report.win_probability;
    std::string text = format_numbers({report.rank, report.depth, report.nodes, report.score,
                                       chance ? std::llround(*chance * 1000) : -1, report.proven});
    for (const Point point : report.line) {
        text += ' ' + to_wire(point, size);
    }
    return text;
}

std::optional<Report> parse_report(std::string_view text, int size) {
    constexpr std::size_t figures = 6;
    const std::vector<std::int64_t> numbers = parse_numbers(text);
    if (numbers.size() < figures) {
        return std::nullopt;
    }
    Report report{.rank = clamped(numbers[0], 1, size * size),
                  .depth = clamped(numbers[1]),
                  .nodes = numbers[2],
                  .score = clamped(numbers[3]),
                  .proven = clamped(numbers[5])};
    if (numbers[4] >= 0) {
        report.win_probability = clamped(numbers[4], 0, 1000) / 1000.0;
    }
    report.line = line_from_wire(std::span(numbers).subspan(figures), size);
    return report;
}

std::vector<Move> in_turns(const Position& position) {
    std::array<std::vector<Move>, 2> sides; // The side that is not to move, then the other.
    for (const Move& move : position.stones()) {
        sides[move.stone == position.to_move() ? 1 : 0].push_back(move);
    }
    std::vector<Move> stones;
    while (stones.size() < position.stones().size()) {
        for (std::vector<Move>& side : sides) {
            if (!side.empty()) {
                stones.push_back(side.back());
                side.pop_back();
            }
        }
    }
    std::reverse(stones.begin(), stones.end());
    return stones;
}

std::string one_line(std::string_view text, std::size_t max_bytes) {
    std::string line = to_valid_utf8(text.substr(0, max_bytes));
    const auto is_control = [](char c) { return static_cast<unsigned char>(c) < ' '; };
    std::replace_if(line.begin(), line.end(), is_control, ' ');
    return line + (text.size() > max_bytes ? "…" : "");
}

} // namespace cinque::protocol
