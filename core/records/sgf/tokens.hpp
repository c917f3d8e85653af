// SGF's syntax: finds each game in a text and cuts it into tokens.
#pragma once

#include "core/records/encoding.hpp"
#include "core/text/message.hpp"

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace cinque::sgf {

struct Token {
    enum class Kind : std::uint8_t { open, close, node, value };

    Kind kind;
    std::string_view id;   // A value's property, as written.
    std::string_view text; // A value without its brackets, still escaped. A view of the file.
};

struct GameTokens {
    std::vector<Token> tokens;
    LeadBytes lead_bytes = LeadBytes::none;
    std::size_t end = 0; // Where to look for the next game.
    Message error;
    std::size_t error_offset = 0;
};

// The offset of the next game's opening bracket, or npos.
std::size_t find_game(std::string_view text, std::size_t from);

// Fills `game`, whose memory is used again.
void tokenise(std::string_view text, std::size_t start, LeadBytes lead_bytes, GameTokens& game);

// In capitals. Old files spell AB as AddBlack.
std::string property_id(std::string_view written);

} // namespace cinque::sgf
