// Players in Python. A script on the SDK's module declares itself, and counts as a plugin that
// always runs in a child. Any other script is a Gomocup engine.
#pragma once

#include "core/players/loading/inspection.hpp"
#include "core/players/player_choice.hpp"
#include "core/system/process/command.hpp"

namespace cinque {

bool is_named_as_python(const Path& file);

// Whether it is a .py file that imports the SDK's module.
bool is_python_plugin(const Path& file);
bool is_python_plugin(const PlayerChoice& choice);

// Whether it also calls run(), as a player's other files do not. For searching a folder.
bool is_python_main_file(const Path& file);

// The interpreter: CINQUE_PYTHON, or else the one on the PATH. Throws an Error that names `script`.
Path find_python(const Path& script);

// The child that plays a Python plugin, running `copy` in place of its file. Throws an Error.
Command python_command(const Path& script, const Path& copy);

// Runs the script once. Throws an Error that names it, with the last lines of its errors.
PluginDescription describe_python_plugin(const Path& script, const Inspector& inspector);

} // namespace cinque
