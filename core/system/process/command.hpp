// A program with its arguments. No shell reads them, so any text is safe in an argument.
#pragma once

#include "core/system/files.hpp"

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace cinque {

struct Command {
    Path program; // A name without a folder is looked for on the PATH.
    std::vector<std::string> arguments;
    Path folder; // Where it starts; empty for the current one.
};

// Starts a program that lives on by itself, such as an editor. Throws an Error if it cannot.
void start_detached(const Command& command);

// The absolute path of the program that this name or path stands for, if there is one.
std::optional<Path> find_program(const Path& name);

// A program that was built with this one: "pbrain-cinque".
Path sibling_program(std::string_view name);

// The absolute folders in a variable such as PATH. A relative one would depend on the working
// directory, and is left out.
std::vector<Path> folders_in_variable(const std::string& name);

} // namespace cinque
