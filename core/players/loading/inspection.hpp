// Reads what a plugin declares in a child process, pbrain-cinque, so that a crash or a hang while
// loading cannot harm this one.
#pragma once

#include "core/players/loading/descriptor.hpp"
#include "core/players/player_choice.hpp"
#include "core/system/process/command.hpp"
#include "core/system/process/private_streams.hpp"
#include "core/tasks/stop_signal.hpp"

#include <cinque/request.hpp>

namespace cinque {

struct Inspector {
    Path program = sibling_program("pbrain-cinque");
    Milliseconds limit{20'000};
    const StopSignal* stop = nullptr; // Makes it give up early.

    [[nodiscard]] bool is_stopped() const { return stop != nullptr && stop->is_stopped(); }

    // Throws an Error that names the file and the cause, which may be a crash or a hang.
    [[nodiscard]] PluginDescription describe(const Path& file) const;
};

// The child's half of Inspector::describe.
void report_on_plugin(const Path& file, const Path& copy, const PrivateStreams& streams);

// The child that plays a plugin's player, loading `copy` in place of its file.
Command hosting_command(const PlayerChoice& choice, const Path& copy);

} // namespace cinque
