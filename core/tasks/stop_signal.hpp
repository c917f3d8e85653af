// How one thread interrupts work on another, such as a player that is thinking.
#pragma once

#include <atomic>

namespace cinque {

class StopSignal {
public:
    // The best move so far is wanted.
    void move_now() { stopped_ = true; }

    // Nobody will read the answer, so a player that cannot be interrupted may be ended instead.
    void abandon() {
        abandoned_ = true;
        stopped_ = true;
    }

    // After either call.
    [[nodiscard]] bool is_stopped() const { return stopped_; }
    [[nodiscard]] bool is_abandoned() const { return abandoned_; }

private:
    std::atomic<bool> stopped_ = false;
    std::atomic<bool> abandoned_ = false;
};

} // namespace cinque
