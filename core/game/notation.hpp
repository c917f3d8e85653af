// Points and move lists as text.
#pragma once

#include "core/game/game.hpp"
#include "core/game/rules.hpp"
#include "core/text/message.hpp"

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace cinque {

// "h8" or "H8", on a board of any size.
std::optional<Point> parse_point(std::string_view text);

// "h8i9j10", also as people type it: "1. H8, 2. I9". Throws an Error that quotes what it cannot
// read.
std::vector<Point> parse_points(std::string_view text);

// "h8i9j10"
std::string format_points(std::span<const Point> points);
// The same for a position's stones, in the order placed.
std::string format_stones(const Position& position);

std::vector<std::string> point_names(std::span<const Point> points);

// A side in a file, a flag or a protocol.
constexpr const char* side_id(Stone stone) {
    return stone == Stone::black ? "black" : "white";
}

// The game that these moves make, Black first. Throws an Error that names the illegal move.
Game replay(std::span<const Point> moves, int size, Rule rule);

// The protocol and most file formats count rows from the top. This converts either way.
constexpr Point flip_rows(Point point, int size) {
    return {point.x, size - 1 - point.y};
}

} // namespace cinque
