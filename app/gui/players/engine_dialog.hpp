// Asks for an engine's program or command.
#pragma once

#include <wx/window.h>

#include <optional>
#include <string>

namespace cinque::gui {

// Starts with `previous`, so that a mistake can be corrected. Nothing if the user cancels.
std::optional<std::string> ask_for_engine(wxWindow* parent, const std::string& previous);

} // namespace cinque::gui
