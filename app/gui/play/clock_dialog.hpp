// Asks for a time control of the user's own.
#pragma once

#include "core/game/clock.hpp"

#include <wx/window.h>

#include <optional>

namespace cinque::gui {

// Nothing if the user cancels.
std::optional<TimeControl> ask_for_time_control(wxWindow* parent, TimeControl offered);

} // namespace cinque::gui
