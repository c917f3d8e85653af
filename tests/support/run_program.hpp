// Runs the project's programs as a user would.
#pragma once

#include "core/system/process/command.hpp"

#include <ostream>
#include <string>
#include <string_view>
#include <vector>

namespace cinque::test {

// Lines end with "\n" on every system.
struct ProgramRun {
    int exit_code = 0;
    std::string output;
    std::string errors;
};

// Throws an Error if the program cannot start, or still runs after four minutes.
ProgramRun run_program(const Command& command, std::string_view input = {});

// run_cli({"move", "hard", "h8"}), in `folder` if one is given.
ProgramRun run_cli(const std::vector<std::string>& arguments, std::string_view input = {},
                   const Path& folder = {});

std::ostream& operator<<(std::ostream& out, const ProgramRun& run);

} // namespace cinque::test
