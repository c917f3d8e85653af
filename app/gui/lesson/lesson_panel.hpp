// Learn the Win: the user plays Black along Perfect's proof.
#pragma once

#include "app/gui/shell/shell.hpp"

#include <cstdint>

namespace cinque::gui {

// Adds its command, and offers it at the end of a game that Perfect's proof has won.
void add_lesson(Shell& shell, std::uint64_t seed);

} // namespace cinque::gui
