// One line of move text: points, and what people and sites put among them.
#pragma once

#include "core/game/game.hpp"

#include <cstddef>
#include <optional>
#include <string_view>
#include <vector>

namespace cinque {

// A turn in which a player places no stone, as PlayOK records the opening.
struct EmptyTurn {
    std::size_t after_points; // How many points of its line come before it.
    Stone chosen;             // The colour that the player takes, if any.
};

struct MoveLine {
    std::vector<Point> points;
    std::vector<EmptyTurn> empty_turns;
    // A closing "1-0" is Result::black_wins, and "*" is Result::unfinished.
    std::optional<Result> result;
};

// Throws an Error that quotes what it cannot read.
MoveLine read_move_line(std::string_view line);

// "1-0", "0-1", "1/2-1/2" or "*", in any usual spelling, or as in SGF.
std::optional<Result> read_result(std::string_view word);

// Whether the line has a link, or ends in a result. It need not be readable.
bool has_link(std::string_view line);
bool ends_in_result(std::string_view line);

// The offset of the first line that is move text with several points, or npos.
std::size_t find_move_line(std::string_view text);

} // namespace cinque
