// The settings that are changed too seldom to have a place in the panel.
#pragma once

#include "app/gui/shell/shell.hpp"

namespace cinque::gui {

void edit_preferences(Shell& shell);

} // namespace cinque::gui
