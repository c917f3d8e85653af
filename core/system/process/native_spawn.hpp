// What the systems' ways of starting a program have in common.
#pragma once

#include "core/system/process/command.hpp"

#include <system_error>

namespace cinque::native {

// Throws an Error if there is no such program.
Path program_of(const Command& command);

[[noreturn]] void fail_to_start(const Path& program, std::error_code error);

} // namespace cinque::native
