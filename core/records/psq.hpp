// Piskvork's formats, in which Gomocup's games are kept: psq, and the older rec.
#pragma once

#include "core/records/reading.hpp"

#include <string>
#include <string_view>

namespace cinque {

// Root properties that keep what SGF has no place for.
inline constexpr std::string_view move_times_id = "CQMS";  // The main line's, as "456,4500,60".
inline constexpr std::string_view error_code_id = "CQER";  // The line after the names.
inline constexpr std::string_view league_line_id = "CQLG"; // Gomocup's last line.

bool looks_like_psq(std::string_view text);
// Files that were joined are read as a collection.
void read_psq(std::string_view text, const ReadOptions& options, const GameSink& sink);

bool looks_like_rec(std::string_view text);
FoundGame read_rec(std::string_view text, const ReadOptions& options);

std::string write_psq(const Record& record);

} // namespace cinque
