// Save as PNG, Copy Image and Edit Image.
#pragma once

#include "app/gui/shell/shell.hpp"

namespace cinque::gui {

void add_picture_commands(Shell& shell);

} // namespace cinque::gui
