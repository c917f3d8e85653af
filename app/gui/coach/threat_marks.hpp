// Show Threats: both sides' threats as shapes on the board.
#pragma once

#include "app/gui/board/scene.hpp"

namespace cinque::gui {

void mark_threats(const Position& position, Scene& scene);

} // namespace cinque::gui
