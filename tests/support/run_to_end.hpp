// Runs a program and collects what it prints.
#pragma once

#include "core/system/process/child_process.hpp"

namespace cinque {

struct FinishedRun {
    std::optional<ExitStatus> status; // Nothing if it had to be killed at the time limit.
    std::string output;
    std::string errors;
};

// Keeps the first 64 MiB of each stream. Throws an Error if the program cannot be started.
FinishedRun run_to_end(const Command& command, std::string_view input,
                       std::chrono::milliseconds limit);

// The same for a child that is already running. Its input stays as it is.
FinishedRun read_to_end(ChildProcess& child, std::chrono::milliseconds limit);

} // namespace cinque
