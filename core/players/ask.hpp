// The referee: the one way to get a move from a player.
#pragma once

#include "core/players/player.hpp"

#include <chrono>
#include <optional>
#include <string>
#include <vector>

namespace cinque {

struct Reply {
    Answer answer;                       // A point here is legal and came in time.
    std::chrono::microseconds elapsed{}; // On the player's clock.

    [[nodiscard]] const Fault* fault() const { return std::get_if<Fault>(&answer); }
    [[nodiscard]] Point point() const { return std::get<Point>(answer); }
};

// Blocks until the player answers. The position must not be finished.
Reply ask(Player& player, const Request& request, const Watch& watch = {});

// For Request::excluded: those of the points that are free. Throws an Error if they leave none.
std::vector<Point> usable_exclusions(const Board& board, const std::vector<Point>& excluded);

// The most that one move may take, before any margin.
std::optional<Milliseconds> time_allowed(const Limits& limits);

// Why the player cannot play on this board, if it cannot.
std::optional<Fault> check_support(const PlayerInfo& info, int size, Rule rule);

// The steps of ask(), which ask_opening() takes too.
std::optional<Fault> make_ready(Player& player, const Request& request, const Watch& watch);
std::optional<Fault> check_point(const std::string& name, const Board& board, Point point);
std::optional<Fault> check_time(const Player& player, const Limits& limits, Milliseconds taken);

} // namespace cinque
