// The ways in which a player can fail to give a legal move.
#pragma once

#include "core/text/message.hpp"

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace cinque {

enum class FaultKind : std::uint8_t {
    crash,        // Its process ended.
    time,         // It overstepped its time, or never answered.
    illegal_move, // Its point is taken or off the board.
    error,        // It reported a failure: an exception, or the protocol's ERROR.
    protocol,     // Its answer could not be read.
    start,        // It could not be loaded or started.
    unsupported,  // It does not play this size or rule.
};

inline constexpr std::array all_fault_kinds{
    FaultKind::crash,    FaultKind::time,  FaultKind::illegal_move, FaultKind::error,
    FaultKind::protocol, FaultKind::start, FaultKind::unsupported};

struct Fault {
    FaultKind kind = FaultKind::error;
    Message reason;                         // A whole sentence that names the player.
    std::optional<std::string> own_words{}; // What a plugin said of its failure.
    bool is_hosts = false; // This computer could not run the player, which is not to blame.
};

inline Message failure_of(const std::string& name, const std::string& own_words) {
    return own_words.empty() ? message("{0} failed without giving a reason.", name)
                             : message("{0} failed: {1}", name, own_words);
}

// The kind's name in files and JSON.
constexpr std::string_view fault_id(FaultKind kind) {
    constexpr std::array<std::string_view, all_fault_kinds.size()> ids{
        "crash", "time", "illegal_move", "error", "protocol", "start", "unsupported"};
    return ids[static_cast<std::size_t>(kind)];
}

} // namespace cinque
