#include "app/gui/play/player_commands.hpp"

namespace cinque::gui {

PlayerCommands::PlayerCommands(Shell& shell) : shell_(shell) {
    shell.roster.complete(shell.executor, [this] { shell_.stage.refresh(); });
}

void PlayerCommands::add_commands() {}
void PlayerCommands::manage() {}
void PlayerCommands::show_log() {}
bool PlayerCommands::add_if_player(const Path& /*file*/) {
    return false;
}

} // namespace cinque::gui
