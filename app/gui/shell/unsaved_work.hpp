// Shows what is not saved: edits that a game's file lacks, and games or settings that could not be
// written.
#pragma once

#include "app/gui/shell/shell.hpp"

namespace cinque::gui {

[[nodiscard]] Subscription watch_for_unsaved_work(Shell& shell);

// Writes what is left and, if that fails, asks whether to quit without it.
[[nodiscard]] bool may_quit(const Shell& shell);

} // namespace cinque::gui
