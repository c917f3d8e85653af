// Anything that chooses moves: a plugin in this process, or a child process.
#pragma once

#include "core/players/fault.hpp"
#include "core/tasks/stop_signal.hpp"

#include <cinque/info.hpp>
#include <cinque/request.hpp>

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

namespace cinque {

using Answer = std::variant<Point, Fault>;
// The points of a Swap2 decision, as plugin.h specifies them.
using Swap2Answer = std::variant<std::vector<Point>, Fault>;

enum class LogSource : std::uint8_t {
    player,   // What it logs or prints.
    sent,     // Protocol lines to it.
    received, // Protocol lines from it.
};

// Receives a player's log line by line, on any thread, but one call at a time.
using Log = std::function<void(LogSource, std::string_view line)>;

// How the caller follows one request. Both members may be empty.
struct Watch {
    const StopSignal* stop = nullptr;
    std::function<void(const Report&)> report; // On any thread, but one call at a time.

    [[nodiscard]] bool is_stopped() const { return stop != nullptr && stop->is_stopped(); }
    [[nodiscard]] bool is_abandoned() const { return stop != nullptr && stop->is_abandoned(); }
};

// Takes one call at a time, from any thread. Use it through ask(), which referees the answer.
// After a fault it can be asked again.
class Player {
public:
    Player() = default;
    Player(const Player&) = delete;
    Player& operator=(const Player&) = delete;
    virtual ~Player() = default;

    // What it declares, under the name that the user gave it.
    [[nodiscard]] virtual const PlayerInfo& info() const = 0;

    // The next request belongs to another game, which must not depend on those before.
    virtual void new_game() = 0;

    // The work that is off the clock: starting, loading, setting the board's size.
    virtual std::optional<Fault> prepare(const Request& request, const Watch& watch) = 0;

    // Follows a prepare() that succeeded with the same request.
    virtual Answer answer(const Request& request, const Watch& watch) = 0;

    // Whether it makes its own decisions in a Swap2 opening. Off the clock, and before prepare():
    // an outside engine has to be tried.
    virtual bool decides_swap2(const Request& /*request*/, const Watch& /*watch*/) {
        return info().decides_swap2;
    }

    // Takes the place of answer(), for a player that does. Use it through ask_opening().
    virtual Swap2Answer answer_swap2(const Request& /*request*/, const Watch& /*watch*/) {
        return Fault{FaultKind::unsupported, message("{0} makes no Swap2 decisions.", info().name)};
    }

    // How far past its time an answer still counts.
    [[nodiscard]] virtual Milliseconds time_margin() const = 0;

    // The most bytes that its process has held. Nothing unless it has a process of its own.
    // Cheap enough to call after every move.
    virtual std::optional<std::int64_t> peak_memory() { return std::nullopt; }
};

} // namespace cinque
