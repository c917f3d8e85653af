// The referee: the one way to get a move from a player.
#pragma once

#include "core/players/player.hpp"

#include <chrono>
#include <optional>
#include <string>
#include <utility>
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

// The work that is off the clock, for a caller that wants it done before it asks.
std::optional<Fault> make_ready(Player& player, const Request& request, const Watch& watch);

// The steps of ask(), which ask_opening() takes too.
std::optional<Fault> check_point(const std::string& name, const Board& board, Point point);
std::optional<Fault> check_time(const Player& player, const Limits& limits, Milliseconds taken);

// Prepares the player off the clock, and calls `answer` on it. A late answer becomes a fault.
template <class AnyReply, class Answering>
AnyReply timed_reply(Player& player, const Request& request, const Watch& watch,
                     const Answering& answer) {
    using std::chrono::duration_cast;
    if (std::optional<Fault> fault = player.prepare(request, watch)) {
        return {std::move(*fault)};
    }
    const auto start = std::chrono::steady_clock::now();
    AnyReply reply{answer()};
    reply.elapsed =
        duration_cast<std::chrono::microseconds>(std::chrono::steady_clock::now() - start);
    std::optional<Fault> late =
        check_time(player, request.limits, duration_cast<Milliseconds>(reply.elapsed));
    if (late && reply.fault() == nullptr) {
        reply.answer = std::move(*late);
    }
    return reply;
}

} // namespace cinque
