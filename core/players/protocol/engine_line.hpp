// What a line from an engine means.
#pragma once

#include "core/players/protocol/line_reader.hpp"

#include <cinque/info.hpp>

#include <cstdint>
#include <optional>
#include <string>

namespace cinque::protocol {

enum class LineKind : std::uint8_t {
    ok,
    move,
    suggestion, // A move that the engine makes only once PLAY confirms it.
    error,
    unknown, // The engine does not know a command.
    message,
    debug,
    report,
    progress, // An INFO line of Yixin-Board's.
    overlong,
    other,
};

struct EngineLine {
    LineKind kind = LineKind::other;
    std::string text;   // What follows the keyword; the whole line if it has none.
    std::int64_t x = 0; // Of a move or a suggestion, as the protocol counts.
    std::int64_t y = 0;
};

EngineLine parse_engine_line(const RawLine& line);

// The answer to ABOUT: name="…", version="…", author="…". Nothing without a name.
std::optional<PluginInfo> parse_about(std::string_view line);
std::string format_about(const PluginInfo& about);

} // namespace cinque::protocol
