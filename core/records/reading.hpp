// What every reader of a format delivers, and how much it is willing to read.
#pragma once

#include "core/records/record.hpp"
#include "core/system/files.hpp"
#include "core/text/message.hpp"

#include <cstddef>
#include <functional>
#include <optional>
#include <vector>

namespace cinque {

inline constexpr std::size_t max_record_bytes = 256 * mebibyte;
inline constexpr std::size_t max_games_in_file = 1'000'000;
inline constexpr std::size_t max_nesting = 10'000;
inline constexpr std::size_t max_game_items = 5'000'000; // Nodes, values and set-up stones.

// What to take where the format says nothing.
struct ReadOptions {
    int size = default_board_size; // For move text.
    bool size_may_grow = true;     // To the smallest of 15, 19, 20 and 26 that holds the moves.
    Rule rule = Rule::freestyle;   // For move text.
};

// One game of a file, or the reason why it cannot be read.
struct FoundGame {
    std::optional<Record> record;
    Message error;              // Set if there is no record. It names the line and the cause.
    std::vector<Message> notes; // What the user should know on opening it.
    std::size_t line = 1;       // Where it starts.
};

// Is given each game in turn, so that a large file need not be held at once.
using GameSink = std::function<void(FoundGame&&)>;

inline Message at_line(std::size_t line, const Message& cause) {
    return message("Line {0}: {1}", line, cause);
}

inline Message too_many_items() {
    return message("The game has more than the limit of {0} nodes and values.", max_game_items);
}

} // namespace cinque
