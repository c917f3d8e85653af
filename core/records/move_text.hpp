// Moves as text: "h8i9j10", also as people type it.
#pragma once

#include "core/records/reading.hpp"

#include <span>
#include <string>
#include <string_view>

namespace cinque {

// The lines are one game, unless each is three or more points run together.
void read_move_text(std::string_view text, const ReadOptions& options, const GameSink& sink);

// The main line, and a line break.
std::string write_move_text(const Record& record);

// The board that these points are read onto.
int board_size_for(std::span<const Point> points, const ReadOptions& options);

} // namespace cinque
