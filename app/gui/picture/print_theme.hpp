// The board in black and white, for a printer or a photocopier.
#pragma once

#include "app/gui/board/theme.hpp"

namespace cinque::gui {

// A sheet needs finer lines than a screen. At this size and resolution a whole board is 15 cm wide.
inline constexpr int print_side = 1800;
inline constexpr int print_dots_per_inch = 300;

// With stones, or crosses and circles, as `screen` has them.
const Theme& print_theme(const Theme& screen);
bool is_for_print(const Theme& theme);

} // namespace cinque::gui
