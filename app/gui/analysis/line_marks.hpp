// The analysis on the board.
#pragma once

#include "app/gui/board/scene.hpp"
#include "core/analysis/defence_map.hpp"

#include <cinque/request.hpp>

#include <span>

namespace cinque::gui {

// Plays a line out in faint, numbered stones.
void preview_line(Scene& scene, std::span<const Point> line, Stone side);

// Puts a badge on the first move of each line.
void mark_lines(Scene& scene, std::span<const Report> lines);

// Puts a badge on each point that holds. Of the losing points, only those that differ from the rest
// get a mark, which keeps the board readable.
void mark_defences(Scene& scene, const DefenceMap& map);

void mark_excluded(Scene& scene, std::span<const Point> points);

} // namespace cinque::gui
