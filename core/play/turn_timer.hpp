// Times a turn, and leaves out any time in which the program stood still, as it does while the
// computer sleeps. It costs nothing while it is stopped.
#pragma once

#include "core/tasks/timer.hpp"

#include <chrono>
#include <functional>
#include <optional>

namespace cinque {

class TurnTimer {
public:
    // While it runs, `on_tick` is called a few times a second with what standstill() had become.
    TurnTimer(Executor& executor, std::function<void(Milliseconds standstill)> on_tick);

    // From zero. One tick comes just as `limit` is reached.
    void start(Milliseconds limit);
    // Returns what elapsed() was.
    Milliseconds stop();

    [[nodiscard]] bool is_running() const { return last_tick_.has_value(); }
    [[nodiscard]] Milliseconds elapsed() const;
    // How long the program has stood still since the last tick. Zero if it has not.
    [[nodiscard]] Milliseconds standstill() const;

private:
    void await_tick();

    Executor& executor_;
    std::function<void(Milliseconds)> on_tick_;
    Timer timer_;
    Milliseconds limit_{0};
    Instant::duration counted_{0}; // Up to the last tick.
    std::optional<Instant> last_tick_;
    std::chrono::system_clock::time_point last_tick_by_calendar_;
};

// A standstill of this length is taken for sleep.
inline constexpr Milliseconds shortest_sleep{10'000};

} // namespace cinque
