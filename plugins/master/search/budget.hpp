// How long one request may be thought about, and whether that is used up.
#pragma once

#include <cinque/request.hpp>

#include <atomic>
#include <chrono>
#include <cstdint>
#include <functional>
#include <optional>

namespace cinque::master {

struct TimePlan {
    Milliseconds usual; // No new iteration starts after this.
    Milliseconds most;
    Milliseconds expected; // Sizes the hash table, the solver's share and Swap2's searches.
};

// Nothing if no clock runs. Urgency counts only under a game clock, where saved time is kept.
std::optional<TimePlan> plan_time(const Limits& limits, double urgency = 1);

// Shared by the threads of one search. Its clock starts when it is made.
class Budget {
public:
    Budget(const Limits& limits, std::function<bool()> should_stop);

    [[nodiscard]] bool is_limited() const { return time_ || limits_.nodes; }
    // Under a clock, within this share of the usual time.
    [[nodiscard]] bool allows_iteration(double share) const;
    // Under a clock, within the usual time for a move of this urgency.
    [[nodiscard]] bool allows_iteration_at(double urgency) const;
    [[nodiscard]] std::int64_t nodes() const { return nodes_; }

    // Roughly how many nodes one thread will get to.
    [[nodiscard]] std::int64_t expected_nodes() const;

    // Books `spent` nodes. Returns how many more to search before asking again: 0 means stop.
    std::int64_t renew(std::int64_t spent);
    void end() { is_ended_ = true; }

private:
    using Clock = std::chrono::steady_clock;

    [[nodiscard]] bool allows_iteration_under(const std::optional<TimePlan>& plan,
                                              double share) const;

    Clock::time_point start_ = Clock::now();
    Limits limits_;
    std::optional<TimePlan> time_;
    std::function<bool()> should_stop_;
    std::atomic<std::int64_t> nodes_ = 0;
    std::atomic<bool> is_ended_ = false;
};

// One thread's count of nodes against a Budget.
class Meter {
public:
    explicit Meter(Budget& budget) : budget_(&budget), granted_(budget.renew(0)) {}

    void count_node() {
        if (++unbooked_ >= granted_) {
            book();
        }
    }

    void book() {
        booked_ += unbooked_;
        granted_ = budget_->renew(unbooked_);
        unbooked_ = 0;
    }

    [[nodiscard]] bool is_spent() const { return granted_ == 0; }
    [[nodiscard]] std::int64_t nodes() const { return booked_ + unbooked_; }

private:
    Budget* budget_;
    std::int64_t granted_;
    std::int64_t booked_ = 0;
    std::int64_t unbooked_ = 0;
};

} // namespace cinque::master
