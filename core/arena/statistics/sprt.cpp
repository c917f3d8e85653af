#include "core/arena/statistics/sprt.hpp"

#include "core/arena/statistics/likelihood.hpp"

#include <cmath>

namespace cinque {

SprtState evaluate_sprt(const Sprt& test, const PairCounts& pairs) {
    SprtState state{test};
    state.llr = log_likelihood(pairs, expected_score(test.elo1)) -
                log_likelihood(pairs, expected_score(test.elo0));
    state.lower = std::log(test.beta / (1 - test.alpha));
    state.upper = std::log((1 - test.beta) / test.alpha);
    if (state.llr >= state.upper) {
        state.verdict = SprtVerdict::h1;
    } else if (state.llr <= state.lower) {
        state.verdict = SprtVerdict::h0;
    }
    return state;
}

} // namespace cinque
