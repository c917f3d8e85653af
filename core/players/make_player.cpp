#include "core/players/make_player.hpp"

#include "core/players/loading/python_script.hpp"
#include "core/players/plugin_player.hpp"
#include "core/players/process_player.hpp"

namespace cinque {

bool runs_in_child(const PlayerChoice& choice, Hosting hosting) {
    return choice.origin == Origin::engine || is_python_plugin(choice) ||
           hosting == Hosting::contained ||
           (choice.origin == Origin::plugin && hosting == Hosting::automatic);
}

std::unique_ptr<Player> make_player(const PlayerChoice& choice, const PlayerSettings& settings) {
    if (runs_in_child(choice, settings.hosting)) {
        return std::make_unique<ProcessPlayer>(choice, settings);
    }
    return std::make_unique<PluginPlayer>(choice, settings);
}

} // namespace cinque
