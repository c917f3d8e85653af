// Handles, pipes and CreateProcessW.
#pragma once

#include "core/system/process/command.hpp"

#include <windows.h>

#include <array>
#include <memory>

namespace cinque::native {

struct HandleCloser {
    void operator()(HANDLE handle) const { CloseHandle(handle); }
};

using Handle = std::unique_ptr<void, HandleCloser>;

struct Pipe {
    Handle reader;
    Handle writer;
};

// `program` is what it is for, and is named if this fails.
Pipe open_pipe(const Path& program);

// The child gets `streams` as its standard input, output and error, and no other handle. It is in
// `job` before its first instruction.
Handle spawn(const Command& command, std::array<HANDLE, 3> streams, HANDLE job);

} // namespace cinque::native
