#include "core/tuning/spsa.hpp"

#include <cinque/random.hpp>

#include <algorithm>
#include <cmath>
#include <utility>

namespace cinque {
namespace {

// As shares of an option's range. A game says so little that the nudge must be wide.
constexpr double first_nudge = 0.2;
constexpr double first_step = 0.03;
// Both shrink with the trials, by Spall's exponents, once about this many have been played.
constexpr double settling_trials = 100;
constexpr double nudge_exponent = 0.101;
constexpr double step_exponent = 0.602;
// Trial k counts as k to this power in the averages.
constexpr double recency = 3;

double shrunk(double first, double exponent, std::int64_t trials) {
    return first / std::pow(1 + static_cast<double>(trials) / settling_trials, exponent);
}

double width_of(const VariedOption& option) {
    return static_cast<double>(option.maximum - option.minimum);
}

double within(const VariedOption& option, double value) {
    return std::clamp(value, static_cast<double>(option.minimum),
                      static_cast<double>(option.maximum));
}

} // namespace

Spsa::Spsa(std::vector<VariedOption> options) : options_(std::move(options)) {
    for (const VariedOption& option : options_) {
        state_.values.push_back(static_cast<double>(option.start));
    }
    state_.averages = state_.values;
}

void Spsa::restore(SpsaState state) {
    state_ = std::move(state);
    for (std::size_t index = 0; index < options_.size(); ++index) {
        state_.values.at(index) = within(options_[index], state_.values.at(index));
        state_.averages.at(index) = within(options_[index], state_.averages.at(index));
    }
}

SpsaTrial Spsa::propose(std::uint64_t seed) const {
    Random random(seed);
    const double share = shrunk(first_nudge, nudge_exponent, state_.trials);
    SpsaTrial trial;
    for (std::size_t index = 0; index < options_.size(); ++index) {
        const VariedOption& option = options_[index];
        const int sign = random.below(2) == 0 ? -1 : 1;
        // At least half a unit each way, or rounding could give both sides one value.
        const double nudge = sign * std::max(share * width_of(option), 0.5);
        // Rounding down after a random addition keeps the mean, so fractions count.
        const double centre = state_.values[index] + random.fraction();
        trial.signs.push_back(sign);
        trial.plus.push_back(std::llround(within(option, std::floor(centre + nudge))));
        trial.minus.push_back(std::llround(within(option, std::floor(centre - nudge))));
    }
    return trial;
}

void Spsa::learn(const SpsaTrial& trial, double lead) {
    const double share = shrunk(first_step, step_exponent, state_.trials);
    ++state_.trials;
    const double weight = (recency + 1) / (recency + static_cast<double>(state_.trials));
    for (std::size_t index = 0; index < options_.size(); ++index) {
        const VariedOption& option = options_[index];
        double& value = state_.values[index];
        value = within(option, value + lead * trial.signs[index] * share * width_of(option));
        state_.averages[index] += weight * (value - state_.averages[index]);
    }
}

std::vector<std::int64_t> Spsa::estimate() const {
    std::vector<std::int64_t> rounded(options_.size());
    std::ranges::transform(state_.averages, rounded.begin(),
                           [](double average) { return std::llround(average); });
    return rounded;
}

} // namespace cinque
