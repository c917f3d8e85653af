#include "core/records/sgf/values.hpp"

#include "core/game/notation.hpp"
#include "core/records/board_limits.hpp"
#include "core/records/encoding.hpp"
#include "core/text/strings.hpp"

#include <array>

namespace cinque::sgf {
namespace {

struct EndingWord {
    Ending ending;
    std::string_view letter;
    std::string_view word;
};

constexpr std::array<EndingWord, 4> ending_words{{{Ending::played_out, "", "1"},
                                                  {Ending::resignation, "R", "resign"},
                                                  {Ending::time, "T", "time"},
                                                  {Ending::forfeit, "F", "forfeit"}}};

bool is_two_letters(std::string_view text) {
    return text.size() == 2 && is_letter(text[0]) && is_letter(text[1]);
}

} // namespace

std::optional<Point> find_point(std::string_view text, int size) {
    text = trim(text);
    if (!is_two_letters(text)) {
        return std::nullopt;
    }
    const Point point{to_lower(text[0]) - 'a', to_lower(text[1]) - 'a'};
    return point.x < size && point.y < size ? std::optional(flip_rows(point, size)) : std::nullopt;
}

Point read_point(std::string_view text, int size) {
    if (const std::optional<Point> point = find_point(text, size)) {
        return *point;
    }
    text = trim(text);
    throw Error(is_two_letters(text)
                    ? off_the_board(text, size)
                    : message("\"{0}\" is not a point. In SGF a point is two letters, such as hh.",
                              excerpt(text)));
}

std::string write_point(Point point, int size) {
    point = flip_rows(point, size);
    return {static_cast<char>('a' + point.x), static_cast<char>('a' + point.y)};
}

int read_size(std::string_view text) {
    const std::size_t colon = text.find_first_of(":xX");
    const auto width = parse_integer<int>(trim(text.substr(0, colon)));
    const auto height =
        colon == std::string_view::npos ? width : parse_integer<int>(trim(text.substr(colon + 1)));
    if (!width || !height) {
        throw Error(message("\"{0}\" is not a board size.", excerpt(text)));
    }
    return checked_board_size(*width, *height);
}

std::string unescape(std::string_view text) {
    std::string plain;
    plain.reserve(text.size());
    for (std::size_t index = 0; index < text.size(); ++index) {
        const bool escaped = text[index] == '\\' && index + 1 < text.size();
        index += escaped ? 1 : 0;
        if (!escaped || text[index] != '\n') {
            plain += text[index];
        }
    }
    return plain;
}

std::string escape(std::string_view text) {
    const std::string valid = is_ascii(text) ? std::string(text) : to_valid_utf8(text);
    // A reader could take a "[" for a value of the next node or game if it follows a semicolon,
    // and for the sign of a lost "]" if it is not closed.
    const bool may_mislead =
        valid.find(';') != std::string::npos || valid.rfind('[') + 1 > valid.rfind(']') + 1;
    std::string escaped;
    escaped.reserve(valid.size());
    for (const char c : valid) {
        if (c == ']' || c == '\\' || (c == '[' && may_mislead)) {
            escaped += '\\';
        }
        escaped += c;
    }
    return escaped;
}

std::optional<Outcome> read_outcome(std::string_view text) {
    const std::string lower = to_lower(trim(text));
    if (lower == "0" || lower == "draw") {
        return Outcome{Result::draw};
    }
    if (lower.starts_with("b+") || lower.starts_with("w+")) {
        const std::string_view reason = trim(std::string_view(lower).substr(2));
        for (const auto& [ending, letter, word] : ending_words) {
            if (reason == to_lower(letter) || reason == word) {
                return Outcome{win_for(lower[0] == 'b' ? Stone::black : Stone::white), ending};
            }
        }
    }
    return std::nullopt;
}

std::optional<Outcome> read_loss(std::string_view word, Stone side) {
    for (const EndingWord& known : ending_words) {
        if (is_letter(known.word.front()) && word.starts_with(known.word)) {
            return Outcome{win_for(opponent(side)), known.ending};
        }
    }
    return std::nullopt;
}

std::string write_outcome(Outcome outcome) {
    if (outcome.result == Result::draw) {
        return "0";
    }
    return std::string(outcome.result == Result::black_wins ? "B+" : "W+")
        .append(ending_words[static_cast<std::size_t>(outcome.ending)].letter);
}

bool is_score(std::string_view result) {
    result = trim(result);
    if (result.size() < 3 || result[1] != '+' || !is_digit(result[2])) {
        return false;
    }
    const std::optional<double> points = parse_decimal(result.substr(2));
    return points && *points != 1 && *points != 0;
}

} // namespace cinque::sgf
