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

// Games are decided early, so a game clock is shared out as if only so many moves were to come.
constexpr int moves_to_plan_for = 12;
// A drawn game has many more, and each takes a moment even without a search.
constexpr int most_moves_to_come = 100;
constexpr Milliseconds overhead_of_move = 2ms;

// Multiples of a move's allotment. An iteration that starts just within the usual time takes about
// as long again.
constexpr double usual_allotments = 0.55;
constexpr int expected_allotments = 2;
constexpr int most_allotments = 4;

// Leaves time for the answer to reach the host.
Milliseconds less_reserve(Milliseconds time) {
    return time - std::min({time / 2, 8ms + time / 50, 100ms});
}

Milliseconds allotment_of(Milliseconds left, Milliseconds increment) {
    const Milliseconds overhead = most_moves_to_come * std::max(overhead_of_move - increment, 0ms);
    return (left - std::min(overhead, left / 2)) / moves_to_plan_for +
           std::min(increment, left) * 3 / 4;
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
    const Milliseconds left = less_reserve(std::min(*limits.time_left, longest_time));
    const Milliseconds allotment = allotment_of(left, limits.increment);
    const Milliseconds most = std::min({allotment * most_allotments, left / 2, for_move});
    const auto usual =
        std::chrono::duration_cast<Milliseconds>(allotment * usual_allotments * urgency);
    return TimePlan{std::min(usual, most), most, std::min(allotment * expected_allotments, most)};
}

Budget::Budget(const Limits& limits, std::function<bool()> should_stop)
    : limits_(limits), time_(plan_time(limits)), should_stop_(std::move(should_stop)) {}

bool Budget::allows_iteration(double share) const {
    return allows_iteration_under(time_, share);
}

bool Budget::allows_iteration_at(double urgency) const {
    return allows_iteration_under(plan_time(limits_, urgency), 1);
}

bool Budget::allows_iteration_under(const std::optional<TimePlan>& plan, double share) const {
    return !is_ended_ && (!plan || Clock::now() - start_ < plan->usual * share);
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
