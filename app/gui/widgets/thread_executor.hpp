// The executor of a running window: real threads, and tasks that wxWidgets' event loop runs.
#pragma once

#include "core/tasks/executor.hpp"

#include <wx/event.h>
#include <wx/timer.h>

#include <list>
#include <map>
#include <thread>

namespace cinque::gui {

// Its destructor waits for all work, and runs no more tasks: destroy its users first.
class ThreadExecutor final : public Executor {
public:
    ThreadExecutor();
    ~ThreadExecutor() override;

    void in_background(Task work, Task done) override;
    void after(Milliseconds delay, Task task) override;
    void post(Task task) override;
    [[nodiscard]] Instant now() const override { return std::chrono::steady_clock::now(); }

private:
    void run_due_tasks();
    void wake_for_next_task();

    wxEvtHandler events_;
    wxTimer timer_{&events_};
    std::multimap<Instant, Task> waiting_;
    std::list<std::thread> threads_;
};

} // namespace cinque::gui
