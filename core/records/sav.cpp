#include "core/records/sav.hpp"

#include "core/records/encoding.hpp"
#include "core/records/move_list.hpp"
#include "core/text/strings.hpp"

#include <utility>

namespace cinque {
namespace {

int take_sav_number(TextLines& lines) {
    const std::optional<int> number = parse_integer<int>(lines.line());
    if (!number || *number < 0) {
        lines.fail(
            message("A sav file starts with three lines: height, width and number of moves."));
    }
    lines.advance();
    return *number;
}

Record read_sav_record(TextLines lines) {
    const TextLines start = lines;
    const int height = take_sav_number(lines);
    MoveListReader moves(take_sav_number(lines), height, start);
    const TextLines count_line = lines;
    const int announced = take_sav_number(lines);
    int count = 0;
    for (; !lines.at_end(); lines.advance(), ++count) {
        const Numbers numbers = read_numbers(lines.line(), " \t");
        if (numbers.count != 2) {
            lines.fail(message("\"{0}\" is not a move. In a sav file a move is a row and a column.",
                               excerpt(lines.line())));
        }
        moves.play_from_top(numbers.values[1], numbers.values[0], 0, lines);
    }
    if (count != announced) {
        count_line.fail(
            message("The number of moves is given as {0}, but it is {1}.", announced, count));
    }
    return std::move(moves).finish();
}

} // namespace

bool looks_like_sav(std::string_view text) {
    TextLines lines(text);
    const bool has_height = parse_integer<int>(lines.line()).has_value();
    lines.advance();
    return has_height && parse_integer<int>(lines.line()).has_value();
}

FoundGame read_sav(std::string_view text) {
    const TextLines lines(text);
    return find_game_at(lines.number(), [&] { return FoundGame{read_sav_record(lines)}; });
}

} // namespace cinque
