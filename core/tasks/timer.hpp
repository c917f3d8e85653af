// Runs one action later, unless it is cancelled or destroyed first.
#pragma once

#include "core/tasks/executor.hpp"

#include <memory>
#include <utility>

namespace cinque {

class Timer {
public:
    explicit Timer(Executor& executor) : executor_(executor) {}
    Timer(const Timer&) = delete;
    Timer& operator=(const Timer&) = delete;

    // Cancels the action before.
    void start(Milliseconds delay, Executor::Task action) {
        action_ = std::make_shared<Executor::Task>(std::move(action));
        executor_.after(delay, [waiting = std::weak_ptr(action_)] {
            if (const auto due = waiting.lock()) {
                (*due)();
            }
        });
    }

    void cancel() { action_.reset(); }

private:
    Executor& executor_;
    std::shared_ptr<Executor::Task> action_;
};

} // namespace cinque
