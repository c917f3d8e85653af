#include "core/arena/statistics/likelihood.hpp"

#include <cmath>

namespace cinque {

// That distribution divides each observed frequency by 1 + tilt * (its score - mean).
double log_likelihood(const PairCounts& pairs, double score) {
    const auto divisor = [score](std::size_t index, double tilt) {
        return 1 + tilt * (pair_score(index) - score);
    };
    // Beyond these tilts a probability would be negative. If the search ends at one of them, the
    // rest of the distribution lies on a result that has not been seen.
    double low = -1 / (1 - score);
    double high = 1 / score;
    for (int halving = 0; halving < 44; ++halving) {
        const double tilt = (low + high) / 2;
        double excess = 0;
        for (std::size_t index = 0; index < pairs.size(); ++index) {
            excess += static_cast<double>(pairs[index]) * (pair_score(index) - score) /
                      divisor(index, tilt);
        }
        (excess > 0 ? low : high) = tilt;
    }
    double sum = 0;
    for (std::size_t index = 0; index < pairs.size(); ++index) {
        sum -= static_cast<double>(pairs[index]) * std::log(divisor(index, (low + high) / 2));
    }
    return sum;
}

} // namespace cinque
