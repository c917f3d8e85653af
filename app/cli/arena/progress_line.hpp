// Progress on standard error: a bar that redraws itself on a terminal, and plain lines elsewhere.
#pragma once

#include "core/arena/match_control.hpp"
#include "core/text/message.hpp"

#include <chrono>
#include <cstdint>
#include <functional>
#include <mutex>
#include <string>

namespace cinque::cli {

struct Progress {
    std::int64_t done = 0;
    std::int64_t total = 0;
    bool may_end_sooner = false;
    Message detail;
};

class ProgressLine {
public:
    // Runs `work` on another thread and shows `progress` until it ends. Ctrl+C stops `control`.
    void follow(const std::function<void()>& work, MatchControl& control,
                const std::function<Progress()>& progress);

    // Prints a line above the bar. Any thread may call it.
    void say(const std::string& line);

private:
    void show(const Progress& now, const Message& time_left);
    void erase();

    std::mutex mutex_;
    std::size_t drawn_ = 0; // The columns that the bar covers.
};

} // namespace cinque::cli
