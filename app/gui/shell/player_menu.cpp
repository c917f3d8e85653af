#include "app/gui/shell/player_menu.hpp"

#include "app/gui/widgets/words.hpp"
#include "core/play/status.hpp"

namespace cinque::gui {

PlayerMenu player_menu(const Catalogue& catalogue, const PlayerChoice& chosen) {
    PlayerMenu menu{.selection = catalogue.players().size()};
    const auto add = [&](const PlayerChoice& player) {
        menu.selection = player.spec == chosen.spec ? menu.specs.size() : menu.selection;
        menu.specs.push_back(player.spec);
        menu.names.push_back(tr(player_name(player)));
    };
    for (const PlayerChoice& player : catalogue.players()) {
        add(player.spec == chosen.spec ? chosen : player);
    }
    if (menu.selection == menu.specs.size()) {
        add(chosen);
    }
    return menu;
}

} // namespace cinque::gui
