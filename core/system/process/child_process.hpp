// A program that runs under this one, with its standard streams on pipes.
#pragma once

#include "core/system/process/command.hpp"

#include <chrono>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

namespace cinque {

struct ExitStatus {
    int code = 0;      // 128 + N after signal N, as shells have it.
    std::string crash; // The system's words for it; empty if the program ended by itself.
};

// What has arrived since the last read.
struct ChildOutput {
    std::string output;
    std::string errors;
    bool ended = false; // No more output will come.
};

// The child and the processes that it starts end with this object, and with this process even if
// it is killed. Ctrl+C does not reach them. One call at a time, from any thread.
class ChildProcess {
public:
    // Throws an Error that names the program and the cause.
    explicit ChildProcess(const Command& command);
    ChildProcess(const ChildProcess&) = delete;
    ChildProcess& operator=(const ChildProcess&) = delete;
    ~ChildProcess();

    [[nodiscard]] std::int64_t id() const;

    // The most bytes that it and its own children have held. Nothing if the system does not tell,
    // as it may not once the child has ended.
    [[nodiscard]] std::optional<std::int64_t> peak_memory() const;

    // Never blocks or fails: what the child does not take now is delivered during read().
    void write(std::string_view bytes);

    // The child sees the end of its input after all that was written.
    void close_input();

    // Returns as soon as something arrives, or with nothing after at most `limit`.
    ChildOutput read(std::chrono::milliseconds limit);

    // Nothing if the child still runs after `limit`. One whose output is not read may never end.
    std::optional<ExitStatus> wait(std::chrono::milliseconds limit);

    // Ends it without warning, and returns when it is gone.
    void kill();

    // Acts as Ctrl+C. Returns false on Windows, which cannot send that to one process.
    bool interrupt();

private:
    struct Native;
    std::unique_ptr<Native> native_;
};

} // namespace cinque
