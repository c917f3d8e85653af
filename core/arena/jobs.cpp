#include "core/arena/jobs.hpp"

#include <chrono>
#include <future>
#include <vector>

namespace cinque {

void run_jobs(int jobs, MatchControl& control, const std::function<void(int job)>& work,
              const std::function<void()>& each_second) {
    const auto stop_on_failure = [&control](const auto& task) {
        try {
            task();
        } catch (...) {
            control.stop();
            throw;
        }
    };
    // A future's destructor waits for its thread.
    std::vector<std::future<void>> running;
    stop_on_failure([&] {
        for (int job = 0; job < jobs; ++job) {
            running.push_back(
                std::async(std::launch::async, [&, job] { stop_on_failure([&] { work(job); }); }));
        }
        for (std::future<void>& job : running) {
            while (job.wait_for(std::chrono::seconds(1)) != std::future_status::ready) {
                if (each_second) {
                    each_second();
                }
            }
            job.get();
        }
    });
}

} // namespace cinque
