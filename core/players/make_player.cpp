#include "core/players/make_player.hpp"

#include "core/players/plugin_player.hpp"

namespace cinque {

std::unique_ptr<Player> make_player(const PlayerChoice& choice, const PlayerSettings& settings) {
    return std::make_unique<PluginPlayer>(std::make_shared<const PluginLibrary>(choice.file),
                                          choice.info, choice.options, settings.log,
                                          settings.time_margin);
}

} // namespace cinque
