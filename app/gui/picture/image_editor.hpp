// Which program Edit Image starts.
#pragma once

#include "core/system/process/command.hpp"

#include <string>

namespace cinque::gui {

// `setting` is a program, with any arguments; empty picks the system's usual editor. Throws an
// Error if there is none.
Command image_editor_command(const std::string& setting, const Path& picture);

} // namespace cinque::gui
