// Resign and Offer a Draw, for their buttons and their menu items.
#pragma once

#include "app/gui/shell/shell.hpp"

namespace cinque::gui {

void resign(const Shell& shell);
void offer_draw(const Shell& shell);

} // namespace cinque::gui
