// What a plugin declares, read from its C structures and held to plugin.h.
#pragma once

#include <cinque/info.hpp>
#include <cinque/plugin.h>

#include <string_view>
#include <vector>

namespace cinque {

struct PluginDescription {
    PluginInfo plugin;
    std::vector<PlayerInfo> players;
};

// Throws an Error that tells the author what to change.
PluginDescription read_descriptor(const cinque_plugin& raw);

// Made of a to z, 0 to 9, '-' and '_'.
bool is_valid_id(std::string_view id);

} // namespace cinque
