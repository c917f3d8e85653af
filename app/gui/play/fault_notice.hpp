// Tells the user when a computer cannot move, and what they can do about it.
#pragma once

#include "app/gui/play/play_panel.hpp"

#include <functional>

namespace cinque::gui {

[[nodiscard]] Subscription watch_for_faults(Shell& shell, PlayPanel& panel,
                                            const std::function<void()>& reload_players,
                                            const std::function<void()>& show_log);

} // namespace cinque::gui
