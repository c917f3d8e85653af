// An executor on one thread, whose work and time move only when the test says so.
#pragma once

#include "core/tasks/executor.hpp"

#include <algorithm>
#include <deque>
#include <map>
#include <utility>

namespace cinque::test {

class ManualExecutor final : public Executor {
public:
    void in_background(Task work, Task done) override {
        jobs_.push_back(std::move(work));
        jobs_.push_back(std::move(done));
    }
    void after(Milliseconds delay, Task task) override {
        timers_.emplace(now_ + delay, std::move(task));
    }
    void post(Task task) override { jobs_.push_back(std::move(task)); }
    [[nodiscard]] Instant now() const override { return now_; }

    // Does one piece of background work or delivers one result, so that a test can act between.
    void run_one() {
        if (!jobs_.empty()) {
            const Task job = std::move(jobs_.front());
            jobs_.pop_front();
            job();
        }
    }

    // The same for all that is waiting now, but not for what that sets off.
    void run_waiting() {
        for (std::size_t count = jobs_.size(); count > 0; --count) {
            run_one();
        }
    }

    // Lets time pass, with all background work taking none.
    void pass(Milliseconds time) {
        const Instant end = now_ + time;
        while (!jobs_.empty() || (!timers_.empty() && timers_.begin()->first <= end)) {
            if (jobs_.empty()) {
                auto timer = timers_.extract(timers_.begin());
                now_ = std::max(now_, timer.key());
                timer.mapped()();
            }
            run_one();
        }
        now_ = end;
    }

    // Nothing runs for so long, and then all that is overdue does.
    void sleep(Milliseconds time) {
        now_ += time;
        pass(Milliseconds(0));
    }

private:
    std::deque<Task> jobs_;
    std::multimap<Instant, Task> timers_;
    Instant now_;
};

} // namespace cinque::test
