// Notices when this process stood still: the computer slept, or the process was suspended.
#pragma once

#include <chrono>
#include <condition_variable>
#include <mutex>
#include <thread>

namespace cinque {

// Systems disagree on which clocks run during sleep, so a thread looks for gaps in both.
class SleepWatch {
public:
    SleepWatch();
    SleepWatch(const SleepWatch&) = delete;
    SleepWatch& operator=(const SleepWatch&) = delete;
    ~SleepWatch();

    // The sum of all gaps longer than a fifth of a second, one that has just ended included.
    std::chrono::milliseconds time_lost();

private:
    void look_at_clocks();

    std::mutex mutex_;
    std::condition_variable closing_;
    bool closed_ = false;
    std::chrono::steady_clock::time_point steady_ = std::chrono::steady_clock::now();
    std::chrono::system_clock::time_point wall_ = std::chrono::system_clock::now();
    std::chrono::milliseconds lost_{0};
    std::thread thread_;
};

} // namespace cinque
