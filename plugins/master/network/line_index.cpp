#include "plugins/master/network/line_index.hpp"

#include <algorithm>

namespace cinque::master {
namespace {

// A half line is a number in bijective base 3, so that those cut short by the edge have numbers
// too. The nearest point is its last digit: 1 if free, 2 if own, 3 if the opponent's.
std::size_t half_line(Stretch line, int outwards) {
    std::size_t number = 0;
    for (int distance = line_reach; distance > 0; --distance) {
        const std::size_t content = line.key(line_reach + outwards * distance, 1);
        number = content == 3 ? 0 : number * 3 + content + 1;
    }
    return number;
}

constexpr std::array<std::size_t, 3> exchanged_content{0, 2, 1};

std::size_t exchange_colours(std::size_t half) {
    return half == 0 ? 0
                     : exchange_colours((half - 1) / 3) * 3 + exchanged_content[(half - 1) % 3] + 1;
}

LineIndex index_of_parts(std::size_t before, std::size_t after, std::size_t centre) {
    const auto [low, high] = std::minmax(before, after);
    return static_cast<LineIndex>((high * (high + 1) / 2 + low) * 3 + centre);
}

} // namespace

LineCode code_of(Stretch line) {
    return static_cast<LineCode>((half_line(line, -1) * half_line_count + half_line(line, 1)) * 3 +
                                 line.key(line_reach, 1));
}

const LineIndexes& line_indexes() {
    static const struct Table : LineIndexes {
        Table() : LineIndexes() {
            for (std::size_t code = 0; code < line_code_count; ++code) {
                const std::size_t before = code / 3 / half_line_count;
                const std::size_t after = code / 3 % half_line_count;
                (*this)[code] = {index_of_parts(before, after, code % 3),
                                 index_of_parts(exchange_colours(before), exchange_colours(after),
                                                exchanged_content[code % 3])};
            }
        }
    } table;
    return table;
}

LineCodes::LineCodes(int size) : size_(size), empty_(size) {
    for (int y = 0; y < size; ++y) {
        for (int x = 0; x < size; ++x) {
            const Cell cell = to_cell({x, y});
            for (const Direction direction : all_directions) {
                codes_[cell][direction] = code_of(empty_.around(cell, direction, line_reach));
            }
        }
    }
}

} // namespace cinque::master
