#include "core/game/notation.hpp"

#include "core/text/error.hpp"
#include "core/text/strings.hpp"

#include <algorithm>

namespace cinque {
namespace {

// How many bytes of separator `text` starts with.
std::size_t separator_length(std::string_view text) {
    if (is_space(text.front()) || std::string_view(",;_-").find(text.front()) != text.npos) {
        return 1;
    }
    // The no-break, ideographic and zero-width spaces, and the wide commas of Chinese text.
    for (const std::string_view wide :
         {"\u00A0", "\u202F", "\u205F", "\u3000", "\uFEFF", "\u3001", "\uFF0C"}) {
        if (text.starts_with(wide)) {
            return wide.size();
        }
    }
    const std::string_view character = text.substr(0, 3);
    return character.size() == 3 && character >= "\u2000" && character <= "\u200B" ? 3 : 0;
}

std::size_t end_of_digits(std::string_view text, std::size_t start) {
    while (start < text.size() && is_digit(text[start])) {
        ++start;
    }
    return start;
}

// How many bytes of move number `text` starts with: "12", "12.", "12...", "12)" or "12:".
std::size_t move_number_length(std::string_view text) {
    const std::size_t digits = end_of_digits(text, 0);
    return digits == 0 ? 0 : std::min(text.find_first_not_of(".):", digits), text.size());
}

[[noreturn]] void fail_at(std::string_view text) {
    constexpr std::size_t longest_quote = 12;
    const auto word = text.substr(0, std::min(text.find_first_of(" ,\t\r\n"), longest_quote));
    throw Error(message("\"{0}\" is not a point. A point is a letter and a number, such as h8.",
                        to_valid_utf8(word)));
}

} // namespace

std::optional<Point> parse_point(std::string_view text) {
    if (text.size() < 2 || !is_letter(text[0]) || !is_digit(text[1])) {
        return std::nullopt;
    }
    const std::optional<int> row = parse_integer<int>(text.substr(1));
    if (!row || *row < 1) {
        return std::nullopt;
    }
    return Point{to_lower(text[0]) - 'a', *row - 1};
}

std::vector<Point> parse_points(std::string_view text) {
    std::vector<Point> points;
    std::string_view open_number; // A move number that no point has followed yet.
    while (!text.empty()) {
        std::size_t length = end_of_digits(text, 1);
        if (const std::optional<Point> point = parse_point(text.substr(0, length))) {
            points.push_back(*point);
            open_number = {};
        } else if (length = move_number_length(text); length > 0) {
            if (!open_number.empty()) {
                fail_at(open_number);
            }
            open_number = text;
        } else if (length = separator_length(text); length == 0) {
            fail_at(text);
        }
        text.remove_prefix(length);
    }
    if (!open_number.empty()) {
        fail_at(open_number);
    }
    return points;
}

std::string format_points(std::span<const Point> points) {
    std::string text;
    for (const Point point : points) {
        text += to_string(point);
    }
    return text;
}

std::string format_stones(const Position& position) {
    std::string text;
    for (const Move& move : position.stones()) {
        text += to_string(move.point);
    }
    return text;
}

std::vector<std::string> point_names(std::span<const Point> points) {
    std::vector<std::string> names;
    names.reserve(points.size());
    for (const Point point : points) {
        names.push_back(to_string(point));
    }
    return names;
}

Game replay(std::span<const Point> moves, int size, Rule rule) {
    Game game(size, rule);
    try {
        for (const Point point : moves) {
            game.play(point);
        }
    } catch (const Error& error) {
        throw Error(message("Move {0}: {1}", game.cursor() + 1, error.reason()));
    }
    return game;
}

} // namespace cinque
