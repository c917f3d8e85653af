#include "app/gui/widgets/thread_executor.hpp"

#include <algorithm>
#include <utility>

namespace cinque::gui {

ThreadExecutor::ThreadExecutor() {
    events_.Bind(wxEVT_TIMER, [this](wxTimerEvent&) { run_due_tasks(); });
}

ThreadExecutor::~ThreadExecutor() {
    for (std::thread& thread : threads_) {
        thread.join();
    }
}

void ThreadExecutor::in_background(Task work, Task done) {
    const auto thread = threads_.emplace(threads_.end());
    *thread = std::thread([this, thread, work = std::move(work), done = std::move(done)] {
        work();
        post([this, thread, done] {
            thread->join();
            threads_.erase(thread);
            done();
        });
    });
}

void ThreadExecutor::after(Milliseconds delay, Task task) {
    waiting_.emplace(now() + delay, std::move(task));
    wake_for_next_task();
}

void ThreadExecutor::post(Task task) {
    events_.CallAfter([task = std::move(task)] { task(); });
}

void ThreadExecutor::run_due_tasks() {
    // Posted, because a task may open a dialog or throw, and the others must not wait for it.
    while (!waiting_.empty() && waiting_.begin()->first <= now()) {
        post(std::move(waiting_.extract(waiting_.begin()).mapped()));
    }
    wake_for_next_task();
}

void ThreadExecutor::wake_for_next_task() {
    if (!waiting_.empty()) {
        const auto wait = std::chrono::ceil<Milliseconds>(waiting_.begin()->first - now());
        timer_.StartOnce(std::max(1, static_cast<int>(wait.count())));
    }
}

} // namespace cinque::gui
