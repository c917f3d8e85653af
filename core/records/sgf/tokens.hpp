// SGF's syntax: cuts one game into tokens, and repairs the faults that people and servers make.
#pragma once

#include "core/records/charsets.hpp"
#include "core/text/message.hpp"

#include <cstddef>
#include <cstdint>
#include <string_view>
#include <vector>

namespace cinque::sgf {

struct Token {
    enum class Kind : std::uint8_t { open, close, node, value };

    Kind kind;
    std::string_view id;   // A value's property, as written.
    std::string_view text; // A value without its brackets, still escaped. A view of the file.
};

// A place where the text is not SGF, and what was made of it.
struct Repair {
    std::size_t offset;
    Message note;
};

// The choices that a game's bytes alone do not settle.
struct Syntax {
    LeadBytes lead_bytes = LeadBytes::none;
    bool past_closing = false; // Goes on after the last ")" where more of the game seems to follow.
};

struct GameTokens {
    std::vector<Token> tokens;
    Syntax syntax;
    std::size_t end = 0;    // Where to look for the next game.
    bool may_go_on = false; // Syntax::past_closing would read further.
    Message error;
    std::size_t error_offset = 0;
    std::vector<Repair> repairs; // The first few.
    std::size_t repair_count = 0;
    bool moves_in_doubt = false; // A repair may have lost or misplaced a move.
};

// Fills `game`, whose memory is used again.
void tokenise(std::string_view text, std::size_t start, Syntax syntax, GameTokens& game);

} // namespace cinque::sgf
