// The words and numbers that both ends of the Gomocup protocol read and write. docs/engines.md
// describes Cinque's extensions.
#pragma once

#include <cinque/request.hpp>

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace cinque::protocol {

inline constexpr std::int64_t unlimited_time_left = 2147483647;

// The protocol has no word for a move without a limit. This is Gomocup's time for one.
inline constexpr Milliseconds untimed_move{30'000};

// A child that prints this MESSAGE understands the extensions.
inline constexpr std::string_view greeting = "cinque-protocol 1";
inline constexpr std::string_view report_word = "cinque-report";
inline constexpr std::string_view option_prefix = "option_";

struct Words {
    std::string first;     // In lower case.
    std::string_view rest; // All that follows the one space after it.
};

Words split_first_word(std::string_view line);

// Numbers with commas or spaces between them. Empty if there is anything else.
std::vector<std::int64_t> parse_numbers(std::string_view text);

// The protocol counts rows from the top. A point off the board stays off it.
Point from_wire(std::int64_t x, std::int64_t y, int size);
// The line ends before any point that is off the board.
std::vector<Point> line_from_wire(std::span<const std::int64_t> numbers, int size);
std::string to_wire(Point point, int size);
// With a space between the points.
std::string to_wire(std::span<const Point> points, int size);

// The answer to SWAP2BOARD: SWAP, which has no points, or up to three points.
std::string format_swap2(std::span<const Point> points, int size);
std::optional<std::vector<Point>> parse_swap2(std::string_view text, int size);

// The value of INFO cinque_limits.
std::string format_limits(const Limits& limits);
std::optional<Limits> parse_limits(std::string_view text);

// What follows MESSAGE cinque-report.
std::string format_report(const Report& report, int size);
std::optional<Report> parse_report(std::string_view text, int size);

// The stones as a game would have placed them, as far as their counts allow: in turns, and ending
// with the side that is not to move.
std::vector<Move> in_turns(const Position& position);

// Valid UTF-8 without control characters, cut short with "…" if it is longer than `max_bytes`.
std::string one_line(std::string_view text, std::size_t max_bytes = 1000);

} // namespace cinque::protocol
