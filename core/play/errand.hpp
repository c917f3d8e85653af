// One piece of background work at a time, whose result is dropped once it is out of date.
#pragma once

#include "core/play/executor.hpp"
#include "core/players/stop_signal.hpp"

#include <memory>
#include <optional>
#include <type_traits>
#include <utility>

namespace cinque {

class Errand {
public:
    explicit Errand(Executor& executor) : executor_(executor) {}
    Errand(const Errand&) = delete;
    Errand& operator=(const Errand&) = delete;
    ~Errand() { cancel(); }

    // Cancels the one before. `work` takes a StopSignal, and `deliver` gets what it returns, no
    // sooner than `min_delay` from now.
    template <class Work, class Deliver>
    void run(Work work, Deliver deliver, Milliseconds min_delay = {}) {
        cancel();
        stop_ = std::make_shared<StopSignal>();
        const auto result =
            std::make_shared<std::optional<std::invoke_result_t<Work, const StopSignal&>>>();
        // The work and the delay each call this. Work that is not abandoned still has its Errand.
        const auto arrive = [this, stop = stop_, result, deliver = std::move(deliver),
                             awaited = std::make_shared<int>(2)] {
            if (--*awaited == 0 && !stop->is_abandoned()) {
                stop_.reset();
                deliver(**result);
            }
        };
        executor_.in_background(
            [stop = stop_, result, work = std::move(work)] { *result = work(*stop); }, arrive);
        executor_.after(min_delay, arrive);
    }

    // Returns at once.
    void cancel() {
        if (stop_) {
            std::exchange(stop_, nullptr)->abandon();
        }
    }

    // Asks for the result so far.
    void hurry() {
        if (stop_) {
            stop_->move_now();
        }
    }

    [[nodiscard]] bool is_running() const { return stop_ != nullptr; }

private:
    Executor& executor_;
    std::shared_ptr<StopSignal> stop_;
};

} // namespace cinque
