// Arguments as one line of text, the way people type them.
#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace cinque {

enum class Quoting : std::uint8_t {
    posix,   // '…', "…" and backslashes, as in sh.
    windows, // "…", and a backslash is special only before a quote.
#ifdef _WIN32
    native = windows,
#else
    native = posix,
#endif
};

// Expands nothing: $HOME and * stay as they are. Throws a UsageError for an open quote.
std::vector<std::string> split_command_line(std::string_view line,
                                            Quoting quoting = Quoting::native);

// Text that a shell, and split_command_line(), read back as this one argument.
std::string quote_argument(std::string_view argument, Quoting quoting = Quoting::native);

std::string join_command_line(std::span<const std::string> arguments,
                              Quoting quoting = Quoting::native);

} // namespace cinque
