// The one way to run work off its owner's thread. It runs one piece at a time, and drops whatever a
// piece delivers once that has been cancelled or replaced, or the task destroyed.
#pragma once

#include "core/tasks/executor.hpp"
#include "core/tasks/stop_signal.hpp"
#include "core/text/message.hpp"

#include <exception>
#include <functional>
#include <memory>
#include <optional>
#include <type_traits>
#include <utility>

namespace cinque {

// Lets background work run an action on its owner's thread, to show progress. Any thread may call
// it. The action is dropped if the work has been cancelled or has delivered by then.
using Post = std::function<void(Executor::Task action)>;

class BackgroundTask {
public:
    // `failed` is told why a piece of work threw. Without it, the owner's event loop gets the
    // throw.
    explicit BackgroundTask(Executor& executor, std::function<void(const Message&)> failed = {})
        : executor_(executor), failed_(std::move(failed)) {}
    BackgroundTask(const BackgroundTask&) = delete;
    BackgroundTask& operator=(const BackgroundTask&) = delete;
    ~BackgroundTask() { cancel(); }

    // Cancels the work before. `work` takes a StopSignal and, if it wants, a Post; it may outlive
    // the task, so it must own what it uses. `deliver` gets what it returns, no sooner than
    // `min_delay` from now.
    template <class Work, class Deliver>
    void run(Work work, Deliver deliver, Milliseconds min_delay = {}) {
        auto call = [work = std::move(work)](const StopSignal& stop, const Post& post) {
            if constexpr (std::is_invocable_v<const Work&, const StopSignal&, const Post&>) {
                return work(stop, post);
            } else {
                return work(stop);
            }
        };
        using Produced = std::invoke_result_t<decltype(call), const StopSignal&, const Post&>;
        const auto result = std::make_shared<std::optional<Produced>>();
        start([result, call = std::move(call)](const StopSignal& stop,
                                               const Post& post) { *result = call(stop, post); },
              [result, deliver = std::move(deliver)] { deliver(std::move(**result)); }, min_delay);
    }

    // Returns at once.
    void cancel();
    // Asks for the result so far.
    void hurry();

    [[nodiscard]] bool is_running() const { return run_ != nullptr; }

private:
    struct Run;

    void start(std::function<void(const StopSignal&, const Post&)> work, Executor::Task deliver,
               Milliseconds min_delay);
    void fail(const std::exception_ptr& failure) const;

    Executor& executor_;
    std::function<void(const Message&)> failed_;
    std::shared_ptr<Run> run_;
};

} // namespace cinque
