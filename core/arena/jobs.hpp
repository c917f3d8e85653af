// The same work on several threads.
#pragma once

#include "core/arena/match_control.hpp"

#include <functional>

namespace cinque {

inline constexpr int max_jobs = 1024;

// Calls `work` with each number from 0 to jobs - 1, and meanwhile `each_second`. The
// first exception stops `control`, and is thrown again once all threads have ended.
void run_jobs(int jobs, MatchControl& control, const std::function<void(int job)>& work,
              const std::function<void()>& each_second = {});

} // namespace cinque
