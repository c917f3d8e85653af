// The Smart Game Format, which holds everything that a Record does.
#pragma once

#include "core/records/reading.hpp"
#include "core/records/record.hpp"

#include <string>
#include <string_view>

namespace cinque {

// One game in UTF-8, ending in a line break. Several in a row are a collection.
std::string write_sgf(const Record& record);

// Whether a game starts anywhere in the text.
bool looks_like_sgf(std::string_view text);

// `text` is plain_text(). A bad game is delivered as an error, and reading goes on after it.
void read_sgf(std::string_view text, const GameSink& sink);

} // namespace cinque
