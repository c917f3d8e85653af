// Simultaneous perturbation stochastic approximation: each trial nudges all options up or down at
// random, plays that against the opposite nudge, and moves the values towards the winner.
#pragma once

#include "core/tuning/varied_option.hpp"

#include <cstdint>
#include <vector>

namespace cinque {

// Each list has one entry for each varied option.
struct SpsaState {
    std::int64_t trials = 0;
    std::vector<double> values;   // Where the next trial is centred.
    std::vector<double> averages; // Of the values so far, the recent ones counting most.
};

struct SpsaTrial {
    std::vector<int> signs; // 1 where `plus` has the higher value, else -1.
    std::vector<std::int64_t> plus;
    std::vector<std::int64_t> minus;
};

// Its steps depend on the trials so far and not on their total, so a run can be made longer.
class Spsa {
public:
    explicit Spsa(std::vector<VariedOption> options);

    [[nodiscard]] const SpsaState& state() const { return state_; }
    void restore(SpsaState state);

    [[nodiscard]] SpsaTrial propose(std::uint64_t seed) const;
    // `lead` runs from -1, if `minus` won every game of the trial, to 1.
    void learn(const SpsaTrial& trial, double lead);

    // The best guess, which is steadier than the latest values.
    [[nodiscard]] std::vector<std::int64_t> estimate() const;

private:
    std::vector<VariedOption> options_;
    SpsaState state_;
};

} // namespace cinque
