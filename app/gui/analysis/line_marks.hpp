// A player's best lines on the board.
#pragma once

#include "app/gui/board/scene.hpp"

#include <cinque/request.hpp>

#include <optional>
#include <span>

namespace cinque::gui {

// Puts a badge on the first move of each line, or plays out the line that begins at `pointed` in
// faint, numbered stones.
void mark_lines(Scene& scene, std::span<const Report> lines, Stone side,
                std::optional<Point> pointed);

} // namespace cinque::gui
