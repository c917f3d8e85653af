// SGF's meaning: makes a record of one game's tokens.
#pragma once

#include "core/records/charsets.hpp"
#include "core/records/reading.hpp"
#include "core/records/sgf/tokens.hpp"

namespace cinque::sgf {

struct BuiltGame {
    FoundGame game;             // Its error does not name a line yet.
    std::string_view bad_token; // Where the error is.
};

// A null character set stands for UTF-8.
BuiltGame build_game(const GameTokens& game, const Charset* charset);

} // namespace cinque::sgf
