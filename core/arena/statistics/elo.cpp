#include "core/arena/statistics/elo.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace cinque {
namespace {

// Pairs that all ended alike show no variance, which would make the interval a point. Instead,
// allow for the largest share of other results that so many pairs could have missed.
EloEstimate estimate_from_equal_pairs(double score, double count) {
    const double unseen = 1 - std::pow(0.025, 1 / count);
    const double lowest = score * (1 - unseen);
    const double highest = 1 - (1 - score) * (1 - unseen);
    EloEstimate estimate{elo_for_score(score), elo_for_score(lowest), elo_for_score(highest)};
    if (score != 0.5) {
        // The sign test, with a uniform prior.
        const double doubt = std::pow(0.5, count + 1);
        estimate.superiority = score > 0.5 ? 1 - doubt : doubt;
    }
    return estimate;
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
    if (*std::max_element(pairs.begin(), pairs.end()) == total) {
        return estimate_from_equal_pairs(score, count);
    }
    double variance = 0;
    for (std::size_t index = 0; index < pairs.size(); ++index) {
        const double distance = pair_score(index) - score;
        variance += static_cast<double>(pairs[index]) / count * distance * distance;
    }
    const double error = std::sqrt(variance / count);
    return EloEstimate{elo_for_score(score), elo_for_score(score - deviations_for_95 * error),
                       elo_for_score(score + deviations_for_95 * error),
                       std::erfc((0.5 - score) / (error * std::sqrt(2.0))) / 2};
}

} // namespace cinque
