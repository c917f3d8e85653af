// A player as the user chose it: plain data, from which any number of Players can be made.
#pragma once

#include "core/players/options.hpp"
#include "core/system/files.hpp"

#include <cinque/info.hpp>

#include <cstdint>
#include <memory>
#include <string>
#include <vector>

namespace cinque {

struct PinnedFile;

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
    Path file;                             // The plugin, or the engine's program.
    OptionValues options;                  // For an engine, extra INFO keys.
    std::vector<std::string> arguments;    // An engine's.
    Path folder;                           // Where an engine starts.
    std::string address;                   // The PLAYER text without options, good in any folder.
    std::shared_ptr<const PinnedFile> pin; // Set by pinned().
    Path script{}; // The one of an engine's arguments that holds its code, if any.
};

// Those that were chosen, and the defaults of the others.
OptionValues all_options_of(const PlayerChoice& player);

// A PLAYER text with every option written out, so that it depends on no saved setting.
std::string full_spec(const PlayerChoice& choice);

} // namespace cinque
