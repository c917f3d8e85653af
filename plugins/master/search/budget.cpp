#include "plugins/master/search/budget.hpp"

#include <algorithm>
#include <utility>

namespace cinque::master {
namespace {

using namespace std::chrono_literals;

// Under a millisecond of work, so that a stop is noticed at once.
constexpr std::int64_t nodes_between_checks = 256;
constexpr std::int64_t nodes_per_millisecond = 1000;
constexpr Milliseconds longest_time = 24h * 365;

// Leaves time for the answer to reach the host.
Milliseconds less_reserve(Milliseconds time) {
    return time - std::min({time / 2, 8ms + time / 50, 100ms});
}

} // namespace

std::optional<TimePlan> plan_time(const Limits& limits) {
    if (!limits.move_time && !limits.time_left) {
        return std::nullopt;
    }
    const Milliseconds for_move =
        less_reserve(std::min(limits.move_time.value_or(longest_time), longest_time));
    if (!limits.time_left) {
        return TimePlan{for_move, for_move};
    }
    // Games are decided early, so each move takes a large share of what is left.
    const Milliseconds left = less_reserve(std::min(*limits.time_left, longest_time));
    const Milliseconds share = left / 16 + std::min(limits.increment, left) * 3 / 4;
    const Milliseconds most = std::min({share * 2, left / 2, for_move});
    return TimePlan{std::min(share * 2 / 3, most), most};
}

Budget::Budget(const Limits& limits, std::function<bool()> should_stop)
    : time_(plan_time(limits)), node_limit_(limits.nodes), should_stop_(std::move(should_stop)) {}

bool Budget::allows_iteration(double share) const {
    return !is_ended_ && (!time_ || Clock::now() - start_ < time_->usual * share);
}

std::int64_t Budget::expected_nodes() const {
    const std::int64_t by_time =
        (time_ ? time_->most : longest_time).count() * nodes_per_millisecond;
    return std::min(node_limit_.value_or(by_time), by_time);
}

std::int64_t Budget::renew(std::int64_t spent) {
    const std::int64_t total = nodes_ += spent;
    const std::int64_t left = node_limit_ ? *node_limit_ - total : nodes_between_checks;
    if (is_ended_ || left <= 0 || (time_ && Clock::now() - start_ >= time_->most) ||
        (should_stop_ && should_stop_())) {
        end();
        return 0;
    }
    return std::min(left, nodes_between_checks);
}

} // namespace cinque::master
