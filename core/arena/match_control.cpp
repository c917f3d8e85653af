#include "core/arena/match_control.hpp"

namespace cinque {

void MatchControl::set_paused(bool paused) {
    const std::lock_guard lock(mutex_);
    paused_ = paused;
    changed_.notify_all();
}

void MatchControl::stop() {
    const std::lock_guard lock(mutex_);
    signal_.abandon();
    changed_.notify_all();
}

void MatchControl::wait_while_paused() {
    if (paused_) {
        std::unique_lock lock(mutex_);
        changed_.wait(lock, [this] { return !paused_ || is_stopped(); });
    }
}

void MatchControl::wait_for(Milliseconds time) {
    std::unique_lock lock(mutex_);
    changed_.wait_for(lock, time, [this] { return is_stopped(); });
}

} // namespace cinque
