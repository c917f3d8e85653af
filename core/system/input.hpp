// A file that the user names on the command line, where "-" stands for standard input.
#pragma once

#include "core/system/files.hpp"

#include <cstddef>
#include <string>

namespace cinque {

bool is_standard_input(const Path& file);

// As read_file().
std::string read_input(const Path& file, std::size_t max_bytes);

// What to call it in a message.
std::string input_name(const Path& file);

// Whether writing `output` would overwrite it, under whatever name.
bool would_overwrite(const Path& input, const Path& output);

} // namespace cinque
