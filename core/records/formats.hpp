// Reads games in any format, which is told from the content, and writes them.
#pragma once

#include "core/records/reading.hpp"
#include "core/records/record.hpp"

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace cinque {

// Delivers at least one game, good or bad, or else throws an Error.
void read_each_game(std::string_view bytes, const ReadOptions& options, const GameSink& sink);

// Some of the games may be bad. If all are, it throws an Error with the first one's reason. For a
// file there is open_game_file().
std::vector<FoundGame> read_games(std::string_view bytes, const ReadOptions& options = {});

enum class Format : std::uint8_t { sgf, psq, text };

// Nothing for a format that Cinque only reads.
std::optional<Format> format_of_content(std::string_view bytes);

// Only SGF holds every record. The others hold the main line, and throw an Error if its start
// cannot be reached by moves in turn.
std::string write_game(const Record& record, Format format);

// A sentence for each kind of thing that write_game() would drop or change. Throws as it does.
std::vector<Message> losses(const Record& record, Format format);

} // namespace cinque
