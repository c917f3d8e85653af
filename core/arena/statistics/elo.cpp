#include "core/arena/statistics/elo.hpp"

#include "core/arena/statistics/likelihood.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace cinque {
namespace {

// The score between the pairs' own and `edge` at which a likelihood ratio test begins to reject.
double likelihood_end(const PairCounts& pairs, double score, double edge) {
    constexpr double least_likelihood = -deviations_for_95 * deviations_for_95 / 2;
    double accepted = score;
    double rejected = edge;
    while (std::abs(accepted - rejected) > 1e-10) {
        const double middle = (accepted + rejected) / 2;
        (log_likelihood(pairs, middle) > least_likelihood ? accepted : rejected) = middle;
    }
    return accepted;
}

// How far the interval reaches from the score toward `edge`, which is 0 or 1.
double reach_toward(double edge, const PairCounts& pairs, double score, double standard_error) {
    const auto count = static_cast<double>(count_pairs(pairs));
    double reach = deviations_for_95 * standard_error;

    // The variance cannot be trusted if few pairs differ from the commonest result. From 15 down
    // to 5 of them the likelihood ratio takes over, by degrees so that the interval never jumps.
    const double differing = count - static_cast<double>(std::ranges::max(pairs));
    if (const double distrust = std::min((15 - differing) / 10, 1.0); distrust > 0) {
        reach = std::lerp(reach, std::abs(likelihood_end(pairs, score, edge) - score), distrust);
    }

    // Always allow for the largest share of extreme results that so many pairs could have missed.
    const double unseen = 1 - std::pow(0.025, 1 / count);
    return std::max(reach, unseen * std::abs(edge - score));
}

} // namespace

std::int64_t count_pairs(const PairCounts& pairs) {
    return std::accumulate(pairs.begin(), pairs.end(), std::int64_t{0});
}

double expected_score(double elo) {
    return 1 / (1 + std::pow(10.0, -elo / 400));
}

std::optional<double> elo_for_score(double score) {
    if (score <= 0 || score >= 1) {
        return std::nullopt;
    }
    return 400 * std::log10(score / (1 - score));
}

std::optional<EloEstimate> estimate_elo(const PairCounts& pairs) {
    const std::int64_t total = count_pairs(pairs);
    if (total == 0) {
        return std::nullopt;
    }
    const auto count = static_cast<double>(total);
    double score = 0;
    for (std::size_t index = 0; index < pairs.size(); ++index) {
        score += static_cast<double>(pairs[index]) / count * pair_score(index);
    }
    double variance = 0;
    for (std::size_t index = 0; index < pairs.size(); ++index) {
        const double distance = pair_score(index) - score;
        variance += static_cast<double>(pairs[index]) / count * distance * distance;
    }
    const double error = std::sqrt(variance / count);
    const double down = reach_toward(0, pairs, score, error);
    const double up = reach_toward(1, pairs, score, error);
    // By the error that the interval implies, so that the two never contradict each other.
    const double lead = deviations_for_95 * (score - 0.5) / (score > 0.5 ? down : up);
    return EloEstimate{elo_for_score(score), elo_for_score(score - down), elo_for_score(score + up),
                       std::erfc(-lead / std::sqrt(2.0)) / 2};
}

} // namespace cinque
