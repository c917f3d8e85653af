// Save as PNG, Save Diagram, Copy Image and Edit Image.
#pragma once

#include "app/gui/shell/shell.hpp"

namespace cinque::gui {

void add_picture_commands(Shell& shell);
// Adds Save Picture to the card that ends a game.
void offer_picture_at_the_end(Shell& shell);

} // namespace cinque::gui
