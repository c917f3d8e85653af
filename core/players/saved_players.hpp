// The user's players.json: the plugins and engines that they added, and the options that they
// saved.
#pragma once

#include "core/players/options.hpp"
#include "core/system/files.hpp"
#include "core/text/message.hpp"

#include <functional>
#include <map>
#include <optional>
#include <string>
#include <vector>

namespace cinque {

struct AddedPlayer {
    std::string address; // A plugin's path, or an engine's path or command.
    std::string id;      // An engine's name in the catalogue. Empty for a plugin.
    PluginInfo about;    // What an engine said of itself.
};

struct SavedPlayers {
    std::vector<AddedPlayer> added;
    std::map<std::string, OptionValues> options; // By an engine's id, or a plugin player's address.
    std::optional<Message> problem;              // What in the file could not be read.
};

Path saved_players_file();

SavedPlayers read_saved_players();

// Loses nothing that another program saves meanwhile. Throws an Error.
void change_saved_players(const std::function<void(SavedPlayers&)>& change);

} // namespace cinque
