// A child process as lines to send and to receive, all of which go to the log.
#pragma once

#include "core/players/player.hpp"
#include "core/players/protocol/engine_line.hpp"
#include "core/players/protocol/error_tail.hpp"
#include "core/system/process/child_process.hpp"

#include <optional>
#include <string>
#include <vector>

namespace cinque::protocol {

// Its destructor kills the child.
class Connection {
public:
    // Throws an Error if the program cannot be started.
    Connection(const Command& command, Log log);
    Connection(const Connection&) = delete;
    Connection& operator=(const Connection&) = delete;
    ~Connection();

    void send(const std::vector<std::string>& lines);

    // The next line, if there is one within `timeout`. It may give up sooner.
    std::optional<EngineLine> receive(Milliseconds timeout);

    // Whether every line has been received, and no more can come.
    [[nodiscard]] bool has_ended() const { return has_ended_; }

    // Whether the child has announced Cinque's extensions.
    [[nodiscard]] bool is_extended() const { return is_extended_; }

    [[nodiscard]] std::optional<std::int64_t> peak_memory() const { return child_.peak_memory(); }

    [[nodiscard]] std::vector<std::string> last_errors() const { return error_tail_.lines(); }

    // Sends END and gives the child a second to go. Nothing if it stays.
    std::optional<ExitStatus> shut_down();

private:
    void read_child(Milliseconds timeout);
    void log_errors();
    void log(LogSource source, std::string_view text) const;

    ChildProcess child_;
    Log log_;
    LineReader output_;
    LineReader errors_;
    ErrorTail error_tail_;
    bool is_output_closed_ = false;
    bool has_ended_ = false;
    bool is_extended_ = false;
};

// "Ada crashed: Segmentation fault." or the like.
Message describe_end(const std::string& name, const std::optional<ExitStatus>& status);

// For an engine that has been silent, which most often has its answer in a buffer.
Message with_advice_to_flush(const Message& reason);

} // namespace cinque::protocol
