#include "app/gui/preferences/player_commands.hpp"

#include "app/gui/players/log_window.hpp"
#include "app/gui/players/players_dialog.hpp"
#include "app/gui/widgets/words.hpp"

#include <utility>

namespace cinque::gui {

PlayerCommands::PlayerCommands(Shell& shell, std::function<void()> reload)
    : shell_(shell), reload_(std::move(reload)) {}

void PlayerCommands::add_commands() {
    shell_.menus.separate(MenuId::game);
    shell_.menus.add(MenuId::game, {tr("P&layers…"), "Ctrl+Shift+P", [this] { manage(); }});
    shell_.menus.add(MenuId::game, {tr("Players' Lo&g"), "Ctrl+L", [this] { show_log(); }});
}

void PlayerCommands::manage() {
    run_dialog(std::nullopt);
}

void PlayerCommands::show_log() {
    if (log_ == nullptr) {
        log_ = new LogWindow(&shell_.frame, shell_.players.log());
    }
    log_->Show();
    log_->Raise();
}

bool PlayerCommands::add_if_player(const Path& file) {
    if (!is_player_file(file)) {
        return false;
    }
    run_dialog(file);
    return true;
}

void PlayerCommands::run_dialog(const std::optional<Path>& added) {
    PlayersDialog dialog(&shell_.frame, shell_.players.catalogue(),
                         [this](const Catalogue& players) {
                             shell_.players.replace(players);
                             reload_();
                         });
    if (added) {
        dialog.add(to_utf8(*added));
    }
    dialog.ShowModal();
}

} // namespace cinque::gui
