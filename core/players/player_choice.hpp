// A player as the user chose it: plain data, from which any number of Players can be made.
#pragma once

#include "core/players/options.hpp"
#include "core/system/files.hpp"

#include <cinque/info.hpp>

#include <cstdint>
#include <string>

namespace cinque {

enum class Origin : std::uint8_t {
    shipped, // A plugin that comes with Cinque.
    plugin,  // Any other plugin.
    engine,  // A program that speaks the Gomocup protocol.
};

struct PlayerChoice {
    std::string spec; // The PLAYER text that Catalogue::resolve turns into this choice.
    PlayerInfo info;  // Its name is the one to show: `name=` has been applied.
    PluginInfo plugin;
    Origin origin = Origin::shipped;
    Path file;
    OptionValues options;
};

} // namespace cinque
