// Threads and time, as the core sees them. The window supplies real ones; a test supplies its own.
// Only BackgroundTask and Timer call it, since they drop what arrives too late.
#pragma once

#include <cinque/request.hpp>

#include <chrono>
#include <functional>

namespace cinque {

using Instant = std::chrono::steady_clock::time_point;

// Called on one thread, its owner's, on which everything but `work` runs too.
class Executor {
public:
    using Task = std::function<void()>;

    Executor() = default;
    Executor(const Executor&) = delete;
    Executor& operator=(const Executor&) = delete;
    virtual ~Executor() = default;

    // Runs `work`, which must not throw, on another thread, and then `done`.
    virtual void in_background(Task work, Task done) = 0;
    virtual void after(Milliseconds delay, Task task) = 0;
    // The one call that other threads may make.
    virtual void post(Task task) = 0;
    [[nodiscard]] virtual Instant now() const = 0;
};

} // namespace cinque
