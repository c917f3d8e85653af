// Moves as text: "h8i9j10", also as people type it and as sites link to it.
#pragma once

#include "core/records/reading.hpp"
#include "core/records/text_lines.hpp"

#include <cstddef>
#include <span>
#include <string>
#include <string_view>

namespace cinque {

// The lines are one game, unless each is three or more points run together, or a result, a link or
// a blank line shows where another begins.
void read_move_text(std::string_view text, const ReadOptions& options, const GameSink& sink);

// The lines from `first` to the one numbered `last`, as one game. The header's names and result,
// like a result in the text, are those of the seats at the start: they are exchanged if the first
// player ends up with White. Throws an Error that names the line.
FoundGame read_text_game(const TextLines& first, std::size_t last, const ReadOptions& options,
                         Header header = {});

// The main line, and a line break.
std::string write_move_text(const Record& record);

// The board that these points are read onto.
int board_size_for(std::span<const Point> points, const ReadOptions& options);

} // namespace cinque
