// A new plugin's project: one of the SDK's examples under another name.
#pragma once

#include "core/system/files.hpp"

#include <string>

namespace cinque::cli {

// `example` is starter, greedy, mcts or python. Returns the id of the new player, which also names
// the file that a compiled one is built into. Overwrites nothing.
std::string write_plugin_project(const Path& folder, const std::string& example);

} // namespace cinque::cli
