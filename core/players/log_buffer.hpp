// The most recent lines of a player's log, in bounded memory.
#pragma once

#include "core/players/player.hpp"

#include <cstddef>
#include <cstdint>
#include <memory>
#include <string>
#include <vector>

namespace cinque {

struct LogLine {
    std::uint64_t number = 0; // From 1, and never used again.
    std::string player;
    LogSource source = LogSource::player;
    std::string text;
};

// A handle: copies and sinks share one buffer and keep it alive. Any thread may use it.
class LogBuffer {
public:
    explicit LogBuffer(std::size_t max_bytes = 256 * 1024);

    // For PlayerSettings::log. `player` tells several players' lines apart.
    [[nodiscard]] Log sink(std::string player = {}) const;

    // The lines that are still kept and have a higher number than `after`.
    [[nodiscard]] std::vector<LogLine> lines(std::uint64_t after = 0) const;

    // All that is kept, each line as format_log_line() gives it.
    [[nodiscard]] std::string text() const;

    void clear();

private:
    struct Store;
    std::shared_ptr<Store> store_;
};

// "> START 15" for a line sent, "< OK" for one received, "  text" for the player's own. The
// player's name, if any, comes first.
std::string format_log_line(const LogLine& line);

} // namespace cinque
