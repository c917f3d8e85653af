// The terminal that shows the program's progress, if there is one.
#pragma once

#include <optional>

namespace cinque {

// In columns. Nothing if standard error is a pipe or a file.
std::optional<int> error_terminal_width();

} // namespace cinque
