// How well a true score explains the pairs of a match.
#pragma once

#include "core/arena/statistics/elo.hpp"

namespace cinque {

// The log likelihood of the pairs under the likeliest distribution whose mean is `score`, which
// lies strictly between 0 and 1. It is 0 at the pairs' own mean, and falls to both sides. Unlike
// the normal approximation, it stays sound for few pairs and for pairs that are nearly all alike.
double log_likelihood(const PairCounts& pairs, double score);

} // namespace cinque
