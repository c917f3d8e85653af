// A test suite: positions to put to a player, one on each line of a text. docs/tuning.md
// describes the format.
#pragma once

#include "core/system/files.hpp"

#include <cinque/position.hpp>

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace cinque {

struct TestPosition {
    Position position;            // Of a game that Black began, and that is not over.
    std::vector<Point> best{};    // Right without asking the judge. There may be none.
    std::optional<Point> avoid{}; // The blunder that was played here.
    std::string note{};

    friend bool operator==(const TestPosition&, const TestPosition&) = default;
};

using Suite = std::vector<TestPosition>;

// For the lines that do not name their own.
struct SuiteBoard {
    int size = default_board_size;
    Rule rule = Rule::freestyle;
};

// Both throw an Error that names the source and the line that cannot be read.
Suite parse_suite(std::string_view text, const std::string& source, SuiteBoard board = {});
Suite read_suite(const Path& file, SuiteBoard board = {});

std::string format_suite(std::span<const TestPosition> suite);
// Its line of a suite, without the line break.
std::string format_test_position(const TestPosition& test);

// The shipped puzzles, easiest first, each with its theme as the note.
Suite puzzle_suite();

} // namespace cinque
