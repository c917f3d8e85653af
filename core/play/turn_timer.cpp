#include "core/play/turn_timer.hpp"

#include <algorithm>
#include <utility>

namespace cinque {
namespace {

using std::chrono::floor;

constexpr Milliseconds tick_interval{250};
constexpr Milliseconds latest_tick{1000};

} // namespace

TurnTimer::TurnTimer(Executor& executor, std::function<void(Milliseconds)> on_tick)
    : executor_(executor), on_tick_(std::move(on_tick)), timer_(executor) {}

void TurnTimer::start(Milliseconds limit) {
    limit_ = limit;
    counted_ = {};
    last_tick_ = executor_.now();
    await_tick();
}

Milliseconds TurnTimer::stop() {
    const Milliseconds time = elapsed();
    timer_.cancel();
    last_tick_.reset();
    return time;
}

Milliseconds TurnTimer::elapsed() const {
    if (!last_tick_) {
        return Milliseconds(0);
    }
    const Instant::duration gap = executor_.now() - *last_tick_;
    return floor<Milliseconds>(gap > latest_tick ? counted_ : counted_ + gap);
}

Milliseconds TurnTimer::standstill() const {
    if (!last_tick_) {
        return Milliseconds(0);
    }
    // On some systems the steady clock sleeps too, and only the calendar tells.
    const auto by_calendar = std::chrono::system_clock::now() - last_tick_by_calendar_;
    if (by_calendar >= shortest_sleep) {
        return floor<Milliseconds>(by_calendar);
    }
    const Instant::duration gap = executor_.now() - *last_tick_;
    return gap > latest_tick ? floor<Milliseconds>(gap) : Milliseconds(0);
}

void TurnTimer::await_tick() {
    last_tick_by_calendar_ = std::chrono::system_clock::now();
    const Milliseconds left = limit_ - floor<Milliseconds>(counted_);
    timer_.start(left > Milliseconds(0) ? std::min(left, tick_interval) : tick_interval, [this] {
        const Milliseconds stood_still = standstill();
        const Instant now = executor_.now();
        if (const Instant::duration gap = now - *last_tick_; gap <= latest_tick) {
            counted_ += gap;
        }
        last_tick_ = now;
        await_tick();
        on_tick_(stood_still);
    });
}

} // namespace cinque
