// Threads and time, as a table sees them. The window supplies real ones; a test supplies its own.
#pragma once

#include <cinque/request.hpp>

#include <chrono>
#include <functional>
#include <memory>
#include <utility>

namespace cinque {

using Instant = std::chrono::steady_clock::time_point;

// Called on one thread, the table's, on which everything but `work` runs too.
class Executor {
public:
    using Task = std::function<void()>;

    Executor() = default;
    Executor(const Executor&) = delete;
    Executor& operator=(const Executor&) = delete;
    virtual ~Executor() = default;

    // Runs `work` on another thread, and then `done`.
    virtual void in_background(Task work, Task done) = 0;
    virtual void after(Milliseconds delay, Task task) = 0;
    // The one call that other threads may make.
    virtual void post(Task task) = 0;
    [[nodiscard]] virtual Instant now() const = 0;
};

// A task that acts on an object, unless the object has dropped `ticket` by then.
template <class Object, class Action>
Executor::Task if_alive(std::weak_ptr<Object*> ticket, Action action) {
    return [ticket = std::move(ticket), action = std::move(action)] {
        if (const auto object = ticket.lock()) {
            std::invoke(action, **object);
        }
    };
}

} // namespace cinque
