// The terminal that shows the program's progress, if there is one.
#pragma once

#include <optional>

namespace cinque {

// Lets the terminal that started the program show its UTF-8, until the program ends.
void prepare_terminal();

// In columns. Nothing if standard error is a pipe or a file.
std::optional<int> error_terminal_width();

} // namespace cinque
