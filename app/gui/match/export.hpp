// Saves a match's games or results where the user chooses.
#pragma once

#include "core/system/files.hpp"

#include <optional>

class wxWindow;

namespace cinque::gui {

// Returns the file, or nothing if the user cancelled. Throws an Error if it cannot be saved.
std::optional<Path> ask_and_export(wxWindow* parent, const Path& match_folder);

} // namespace cinque::gui
