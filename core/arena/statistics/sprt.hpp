// The sequential probability ratio test, which decides between two Elo differences in as few games
// as its error rates allow.
#pragma once

#include "core/arena/statistics/elo.hpp"

#include <cstdint>

namespace cinque {

struct Sprt {
    double elo0 = 0; // H0: the first player is this much stronger. H1: `elo1`, which is more.
    double elo1 = 0;
    double alpha = 0.05; // The chance of accepting H1 when H0 is true.
    double beta = 0.05;  // The reverse.
};

enum class SprtVerdict : std::uint8_t { undecided, h0, h1 };

struct SprtState {
    Sprt test;
    double llr = 0; // The logarithm of the likelihood ratio. The test ends at either bound.
    double lower = 0;
    double upper = 0;
    SprtVerdict verdict = SprtVerdict::undecided;
};

SprtState evaluate_sprt(const Sprt& test, const PairCounts& pairs);

} // namespace cinque
