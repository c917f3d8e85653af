// What system and processor a compiled file is for. The loaders' own errors mislead: glibc says of
// a library for another processor that there is no such file.
#pragma once

#include "core/system/files.hpp"

#include <optional>
#include <string>
#include <string_view>

namespace cinque {

struct BinaryFormat {
    std::string system;    // "Linux", "Windows" or "macOS"
    std::string processor; // Empty if the file has code for several.
};

// Enough of a file for binary_format(). Nothing if it cannot be read.
std::optional<std::string> first_bytes(const Path& file);

// From a file's first bytes. Nothing unless they are ELF, PE or Mach-O.
std::optional<BinaryFormat> binary_format(std::string_view start);

// Throws a LoadError unless `file` is of the same kind as the running program. `name` is the file
// that the user knows, of which `file` may be a copy.
void require_native_binary(const Path& file, const Path& name);

} // namespace cinque
