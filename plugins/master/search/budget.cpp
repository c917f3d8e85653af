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

// Of a game clock. The iteration that starts just within the usual time takes about as long again.
constexpr double usual_shares = 0.55;
constexpr int most_shares = 4;

// Leaves time for the answer to reach the host.
Milliseconds less_reserve(Milliseconds time) {
    return time - std::min({time / 2, 8ms + time / 50, 100ms});
}

} // namespace

std::optional<TimePlan> plan_time(const Limits& limits, double urgency) {
    if (!limits.move_time && !limits.time_left) {
        return std::nullopt;
    }
    const Milliseconds for_move =
        less_reserve(std::min(limits.move_time.value_or(longest_time), longest_time));
    if (!limits.time_left) {
        return TimePlan{for_move, for_move, for_move};
    }
    // Games are decided early, so each move takes a large share of what is left.
    const Milliseconds left = less_reserve(std::min(*limits.time_left, longest_time));
    const Milliseconds share = left / 16 + std::min(limits.increment, left) * 3 / 4;
    const Milliseconds most = std::min({share * most_shares, left / 2, for_move});
    const auto usual = std::chrono::duration_cast<Milliseconds>(share * usual_shares * urgency);
    return TimePlan{std::min(usual, most), most, std::min(share * 2, most)};
}

Budget::Budget(const Limits& limits, std::function<bool()> should_stop)
    : limits_(limits), time_(plan_time(limits)), should_stop_(std::move(should_stop)) {}

bool Budget::allows_iteration(double share, double urgency) const {
    const std::optional<TimePlan> time = plan_time(limits_, urgency);
    return !is_ended_ && (!time || Clock::now() - start_ < time->usual * share);
}

std::int64_t Budget::expected_nodes() const {
    const std::int64_t by_time =
        (time_ ? time_->expected : longest_time).count() * nodes_per_millisecond;
    return std::min(limits_.nodes.value_or(by_time), by_time);
}

std::int64_t Budget::renew(std::int64_t spent) {
    const std::int64_t total = nodes_ += spent;
    const std::int64_t left = limits_.nodes ? *limits_.nodes - total : nodes_between_checks;
    if (is_ended_ || left <= 0 || (time_ && Clock::now() - start_ >= time_->most) ||
        (should_stop_ && should_stop_())) {
        end();
        return 0;
    }
    return std::min(left, nodes_between_checks);
}

} // namespace cinque::master
