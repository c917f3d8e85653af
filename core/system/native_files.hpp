// The part of files.hpp that each system does in its own way.
#pragma once

#include "core/system/files.hpp"

#include <string_view>
#include <system_error>

namespace cinque::native {

// Creates or empties the file, and returns once `content` is on the disk.
std::error_code write_through(const Path& file, std::string_view content);

// Renames `from` to `to`, which may exist, in one step.
std::error_code replace(const Path& from, const Path& to);

} // namespace cinque::native
