// The referee: the one way to get a move from a player.
#pragma once

#include "core/players/player.hpp"

#include <chrono>
#include <optional>

namespace cinque {

struct Reply {
    Answer answer;                       // A point here is legal and came in time.
    std::chrono::microseconds elapsed{}; // On the player's clock.

    [[nodiscard]] const Fault* fault() const { return std::get_if<Fault>(&answer); }
    [[nodiscard]] Point point() const { return std::get<Point>(answer); }
};

// Blocks until the player answers. The position must not be finished.
Reply ask(Player& player, const Request& request, const Watch& watch = {});

// The most that one move may take, before any margin.
std::optional<Milliseconds> time_allowed(const Limits& limits);

// Why the player cannot play on this board, if it cannot.
std::optional<Fault> check_support(const PlayerInfo& info, int size, Rule rule);

} // namespace cinque
