// The manager's lines, read on a thread of their own so that YXSTOP, END and a closed pipe are
// noticed in mid-thought.
#pragma once

#include "core/players/protocol/line_reader.hpp"
#include "core/system/process/private_streams.hpp"
#include "core/tasks/stop_signal.hpp"

#include <memory>
#include <optional>

namespace cinque::brain {

struct QueuedCommand {
    protocol::RawLine line;
    std::shared_ptr<StopSignal> stop; // Set by the next YXSTOP.
};

// After END or the end of the input, the lines before it are still answered, briefly. If that
// stalls, the queue ends the process.
class CommandQueue {
public:
    explicit CommandQueue(const PrivateStreams& streams);

    // Waits for a line. Nothing after the last.
    std::optional<QueuedCommand> next();

private:
    struct Shared;
    std::shared_ptr<Shared> shared_;
};

} // namespace cinque::brain
