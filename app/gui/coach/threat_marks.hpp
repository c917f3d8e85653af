// Show Threats: an outline around each four and open three, and a mark on each point that the
// sentence about them names.
#pragma once

#include "app/gui/board/scene.hpp"

namespace cinque::gui {

void mark_threats(const Position& position, Scene& scene);

} // namespace cinque::gui
