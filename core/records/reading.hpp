// What every reader of a format delivers, and how much it is willing to read.
#pragma once

#include "core/records/encoding.hpp"
#include "core/records/record.hpp"
#include "core/system/files.hpp"
#include "core/text/message.hpp"

#include <cstddef>
#include <functional>
#include <optional>
#include <vector>

namespace cinque {

struct Charset;

inline constexpr std::size_t max_record_bytes = 256 * mebibyte;
inline constexpr std::size_t max_games_in_file = 1'000'000;
// Nodes, values, set-up stones and variations' brackets. Nesting has no limit of its own.
inline constexpr std::size_t max_game_items = 5'000'000;

// What to take where the format says nothing.
struct ReadOptions {
    int size = default_board_size; // For move text.
    bool size_may_grow = true;     // To the smallest of 15, 19, 20 and 26 that holds the moves.
    Rule rule = Rule::freestyle;   // For move text.
    // The user's choice, which overrides SGF's CA but not a byte order mark.
    const Charset* charset = nullptr;
};

// One game of a file, or the reason why it cannot be read.
struct FoundGame {
    std::optional<Record> record;
    Message error;              // Set if there is no record. It names the line and the cause.
    std::vector<Message> notes; // What the user should know on opening it.
    std::size_t line = 1;       // Where it starts.
    Extent extent;              // In the formats that Cinque also writes.
    // Moves in or beside it were skipped, or may have been misread. A note says where.
    bool moves_in_doubt = false;
    // Some of its text does not fit the character set. No note says so, since the way to name
    // another set is the program's: see unread_text_note().
    bool has_unread_text = false;
};

// Is given each game in turn, so that a large file need not be held at once.
using GameSink = std::function<void(FoundGame&&)>;

inline Message at_line(std::size_t line, const Message& cause) {
    return message("Line {0}: {1}", line, cause);
}

inline Message too_many_items() {
    return message("The game has more than the limit of {0} nodes and values.", max_game_items);
}

inline Message unread_text_note() {
    return message("Some names or comments are in another character set, and could not be read.");
}

} // namespace cinque
