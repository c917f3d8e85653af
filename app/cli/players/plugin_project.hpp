// A new plugin's project: one of the SDK's examples under another name.
#pragma once

#include "core/system/files.hpp"

#include <string>

namespace cinque::cli {

// `example` is starter, greedy or mcts. Returns the id of the new player, which is also the name
// of its file. Overwrites nothing.
std::string write_plugin_project(const Path& folder, const std::string& example);

} // namespace cinque::cli
