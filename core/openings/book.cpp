#include "core/openings/book.hpp"

#include "core/game/notation.hpp"
#include "core/game/shuffle.hpp"
#include "core/game/symmetry.hpp"
#include "core/records/encoding.hpp"
#include "core/system/input.hpp"
#include "core/text/error.hpp"
#include "core/text/strings.hpp"

#include <cinque/random.hpp>

#include <algorithm>
#include <utility>

namespace cinque {
namespace embedded {
std::string_view default_openings();
std::string_view first_openings();
} // namespace embedded
namespace {

constexpr std::size_t largest_book = 64 * mebibyte;

// Offsets count rows downward, from the centre as the protocol sees it.
Point point_at_offset(Point offset, int size) {
    return flip_rows(Point{size / 2, size / 2} + offset, size);
}

Opening parse_offsets(std::string_view line, int size) {
    std::string spaced(line);
    const auto separates = [](char c) { return c == ',' || c == ';' || is_space(c); };
    std::replace_if(spaced.begin(), spaced.end(), separates, ' ');
    std::vector<int> numbers;
    for (const std::string_view word : split(spaced, ' ')) {
        if (word.empty()) {
            continue;
        }
        const auto number = parse_integer<std::int16_t>(word.substr(word[0] == '+' ? 1 : 0));
        if (!number) {
            throw Error(message("\"{0}\" is not an offset from the centre.",
                                to_valid_utf8(word.substr(0, 20))));
        }
        numbers.push_back(*number);
    }
    if (numbers.size() % 2 != 0) {
        throw Error(message("The last offset has an x but no y."));
    }
    Opening opening;
    for (std::size_t index = 0; index < numbers.size(); index += 2) {
        opening.push_back(point_at_offset({numbers[index], numbers[index + 1]}, size));
    }
    return opening;
}

bool fits(const Opening& opening, int size) {
    const Board board(size);
    return std::all_of(opening.begin(), opening.end(),
                       [&](Point point) { return board.contains(point); });
}

Opening parse_opening(std::string line, int size, Rule rule) {
    std::erase(line, '"'); // Spreadsheets put them around cells.
    const bool has_letters = std::any_of(line.begin(), line.end(), is_letter);
    Opening opening = has_letters ? parse_points(line) : parse_offsets(line, size);
    if (!fits(opening, size)) {
        throw Error(message("The opening does not fit a {0}×{0} board.", size));
    }
    if (replay(opening, size, rule).is_over()) {
        throw Error(message("The opening is a finished game."));
    }
    return opening;
}

// Every line, without its comment.
std::vector<std::string_view> book_lines(std::string_view text) {
    std::vector<std::string_view> lines = split(text, '\n');
    for (std::string_view& line : lines) {
        // A spreadsheet's "#N/A" is no comment, and must not swallow an opening.
        line = trim(line);
        line = line == "#" ? "" : trim(line.substr(0, line.find("# ")));
    }
    return lines;
}

Book own_book(std::string_view text, int size, std::uint64_t seed) {
    // One book serves both rules: they differ in lines of six, which come long after the opening.
    Book book;
    for (const std::string_view line : book_lines(text)) {
        if (Opening opening = parse_offsets(line, size); !opening.empty() && fits(opening, size)) {
            book.push_back(std::move(opening));
        }
    }
    shuffle_with(book, Random(seed));
    return book;
}

} // namespace

Book parse_book(std::string_view text, const std::string& source, int size, Rule rule) {
    Book book;
    int number = 0;
    std::string converted;
    for (const std::string_view line : book_lines(plain_text(text, converted))) {
        ++number;
        try {
            if (Opening opening = parse_opening(std::string(line), size, rule); !opening.empty()) {
                book.push_back(std::move(opening));
            }
        } catch (const Error& error) {
            throw Error(message("{0}, line {1}: {2}", source, number, error.reason()));
        }
    }
    if (book.empty()) {
        throw Error(message("{0} holds no openings.", source));
    }
    return book;
}

Book read_book(const Path& file, int size, Rule rule) {
    return parse_book(read_input(file, largest_book), input_name(file), size, rule);
}

std::string format_offsets(const Opening& opening, int size) {
    std::vector<std::string> pairs;
    for (const Point point : opening) {
        const Point offset = flip_rows(point, size) - Point{size / 2, size / 2};
        pairs.push_back(std::to_string(offset.x) + ',' + std::to_string(offset.y));
    }
    return join(pairs, ", ");
}

Book default_book(int size, std::uint64_t seed) {
    return own_book(embedded::default_openings(), size, seed);
}

Book first_default_book(int size, std::uint64_t seed) {
    return own_book(embedded::first_openings(), size, seed);
}

Opening fair_opening(int size, std::uint64_t seed, std::optional<std::size_t> stones) {
    const Symmetry symmetry = all_symmetries[scramble(seed) % all_symmetries.size()];
    Book book = default_book(size, seed);
    std::erase_if(book,
                  [&](const Opening& opening) { return stones && opening.size() != *stones; });
    return apply(symmetry, book.at(0), size);
}

} // namespace cinque
