#include "core/system/sleep_watch.hpp"

#include <algorithm>
#include <utility>

namespace cinque {
namespace {

constexpr std::chrono::milliseconds heartbeat{40};
constexpr std::chrono::milliseconds shortest_gap{200};

template <class Clock>
std::chrono::milliseconds advance(std::chrono::time_point<Clock>& last) {
    const auto before = std::exchange(last, Clock::now());
    return std::chrono::duration_cast<std::chrono::milliseconds>(last - before);
}

} // namespace

SleepWatch::SleepWatch()
    : thread_([this] {
          std::unique_lock lock(mutex_);
          while (!closing_.wait_for(lock, heartbeat, [this] { return closed_; })) {
              look_at_clocks();
          }
      }) {}

SleepWatch::~SleepWatch() {
    {
        const std::lock_guard lock(mutex_);
        closed_ = true;
    }
    closing_.notify_one();
    thread_.join();
}

std::chrono::milliseconds SleepWatch::time_lost() {
    const std::lock_guard lock(mutex_);
    look_at_clocks();
    return lost_;
}

void SleepWatch::look_at_clocks() {
    const std::chrono::milliseconds gap = std::max(advance(steady_), advance(wall_));
    if (gap > shortest_gap) {
        lost_ += gap;
    }
}

} // namespace cinque
