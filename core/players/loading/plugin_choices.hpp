// Plugins on the disk, and the players that they offer.
#pragma once

#include "core/players/loading/inspection.hpp"
#include "core/players/player_choice.hpp"

#include <vector>

namespace cinque {

// Where plugins are looked for, in order. Never the working directory.
std::vector<Path> plugin_folders();

// The one of them that is the user's own. It may not exist yet.
Path user_plugin_folder();

// The files of all those folders that are named as plugins, the shipped ones first.
std::vector<Path> plugin_files();

// By its name, on any system: so that a DLL on Linux gets an explanation.
bool is_named_as_plugin(const Path& file);
// A library, or a Python script on the SDK's module.
bool is_plugin_file(const Path& file);

// Only these are trusted to run in the program's own process.
bool is_shipped_plugin(const Path& file);

// Each is named by its file and id. Throws an Error that names the file and the cause.
std::vector<PlayerChoice> players_in_plugin(const Path& file, const Inspector& inspector);

} // namespace cinque
