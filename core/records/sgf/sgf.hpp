// The Smart Game Format, which holds everything that a Record does.
#pragma once

#include "core/records/reading.hpp"
#include "core/records/record.hpp"

#include <cstddef>
#include <string>
#include <string_view>

namespace cinque {

// How every game that Cinque writes begins.
inline constexpr std::string_view sgf_opening = "(;FF[4]GM[4]CA[UTF-8]AP[Cinque:";

// One game in UTF-8, ending in a line break. Several in a row are a collection. Throws an Error
// rather than write a game that is past the reader's limits.
std::string write_sgf(const Record& record, std::size_t max_items = max_game_items);

// Whether a game starts anywhere in the text.
bool looks_like_sgf(std::string_view text);

// `text` is plain_text(). A bad game is delivered as an error, and reading goes on after it.
void read_sgf(std::string_view text, const ReadOptions& options, const GameSink& sink);

} // namespace cinque
