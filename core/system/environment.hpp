// What the running program can ask about itself. All text is UTF-8.
#pragma once

#include "core/system/files.hpp"

#include <optional>
#include <string>
#include <vector>

namespace cinque {

// Nothing if the variable is unset or empty.
std::optional<std::string> environment_variable(const std::string& name);

// Child processes inherit it. Call it before any thread starts.
void set_environment_variable(const std::string& name, const std::string& value);

// The arguments of main() after the program's name.
std::vector<std::string> program_arguments(int argc, char** argv);

// The running program's file, with links resolved.
Path program_file();

} // namespace cinque
