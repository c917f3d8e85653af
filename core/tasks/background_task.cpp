#include "core/tasks/background_task.hpp"

#include "core/text/error.hpp"

#include <new>

namespace cinque {

struct BackgroundTask::Run {
    StopSignal stop; // Abandoned as soon as the task has let go of this run.
    std::exception_ptr failure;
    int awaited = 2; // The work and the delay.
};

void BackgroundTask::cancel() {
    if (run_) {
        std::exchange(run_, nullptr)->stop.abandon();
    }
}

void BackgroundTask::hurry() {
    if (run_) {
        run_->stop.move_now();
    }
}

void BackgroundTask::start(std::function<void(const StopSignal&, const Post&)> work,
                           Executor::Task deliver, Milliseconds min_delay) {
    cancel();
    run_ = std::make_shared<Run>();
    const Post post = [&executor = executor_, run = run_](Executor::Task action) {
        executor.post([run, action = std::move(action)] {
            if (!run->stop.is_abandoned()) {
                action();
            }
        });
    };
    const auto arrive = [this, run = run_, deliver = std::move(deliver)] {
        if (--run->awaited == 0 && !run->stop.is_abandoned()) {
            cancel();
            run->failure ? fail(run->failure) : deliver();
        }
    };
    executor_.in_background(
        [run = run_, post, work = std::move(work)] {
            try {
                work(run->stop, post);
            } catch (...) {
                run->failure = std::current_exception();
            }
        },
        arrive);
    executor_.after(min_delay, arrive);
}

void BackgroundTask::fail(const std::exception_ptr& failure) const {
    if (!failed_) {
        std::rethrow_exception(failure);
    }
    try {
        std::rethrow_exception(failure);
    } catch (const Error& error) {
        failed_(error.reason());
    } catch (const std::bad_alloc&) {
        failed_(message("There is not enough memory."));
    } catch (const std::exception& error) {
        failed_(message("Something went wrong: {0}", error.what()));
    }
}

} // namespace cinque
