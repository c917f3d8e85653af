// A click for each stone and a few notes at the end, whatever is on the board, with their switch.
#pragma once

#include "app/gui/shell/shell.hpp"

namespace cinque::gui {

void add_sounds(Shell& shell);

} // namespace cinque::gui
