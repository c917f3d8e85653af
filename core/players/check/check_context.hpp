// What the checks share: the player under test, its log, and the last request, for a failure's
// report.
#pragma once

#include "core/players/ask.hpp"
#include "core/players/log_buffer.hpp"
#include "core/players/make_player.hpp"

#include <memory>
#include <vector>

namespace cinque {

// Thrown to end a check.
struct CheckFailure {
    Message what;
    Message advice;
};

struct CheckContext {
    PlayerChoice choice;
    PlayerSettings settings;
    std::uint64_t seed = 0;
    std::vector<Position> boards; // Empty ones: each size and rule that the player plays.
    LogBuffer log = LogBuffer();
    std::optional<Request> last_request;
    bool last_was_swap2 = false;

    // The board that is nearest to the usual one.
    [[nodiscard]] const Position& usual_board() const;

    [[nodiscard]] std::unique_ptr<Player> player(Milliseconds margin) const;
    // Ten times the usual margin, for the checks that are not about the clock.
    [[nodiscard]] std::unique_ptr<Player> player_with_long_margin() const;
    // The same, with a second instance at work in the same process.
    [[nodiscard]] std::unique_ptr<Player> twinned_player() const;

    Reply try_move(Player& player, const Position& position, const Limits& limits,
                   const Watch& watch = {});
    // Throws a CheckFailure for a fault.
    Reply require_move(Player& player, const Position& position, const Limits& limits);

    [[noreturn]] void fail(const Fault& fault) const;
};

} // namespace cinque
