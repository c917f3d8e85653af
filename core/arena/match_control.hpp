// How one thread pauses or stops the games that others are playing.
#pragma once

#include "core/tasks/stop_signal.hpp"

#include <cinque/request.hpp>

#include <atomic>
#include <condition_variable>
#include <mutex>

namespace cinque {

class MatchControl {
public:
    // A pause begins once the moves being thought about have been played, and is off the clocks.
    void set_paused(bool paused);
    // For good. Unfinished games are dropped.
    void stop();

    [[nodiscard]] bool is_paused() const { return paused_; }
    [[nodiscard]] bool is_stopped() const { return signal_.is_abandoned(); }
    [[nodiscard]] const StopSignal& signal() const { return signal_; }

    // Both return at once after a stop.
    void wait_while_paused();
    void wait_for(Milliseconds time);

private:
    std::mutex mutex_;
    std::condition_variable changed_;
    std::atomic<bool> paused_ = false;
    StopSignal signal_;
};

} // namespace cinque
