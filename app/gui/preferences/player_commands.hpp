// The Players dialog and the log, tied to the session.
#pragma once

#include "app/gui/shell/shell.hpp"

#include <functional>

namespace cinque::gui {

class PlayerCommands {
public:
    // `reload` is called when a player is added, set up or rebuilt.
    PlayerCommands(Shell& shell, std::function<void()> reload);

    void add_commands();
    void manage();
    void show_log();
    // Returns false for a file that is neither a plugin nor an engine.
    bool add_if_player(const Path& file);

private:
    void run_dialog(const std::optional<Path>& added);

    Shell& shell_;
    std::function<void()> reload_;
    wxFrame* log_ = nullptr;
};

} // namespace cinque::gui
