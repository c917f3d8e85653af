// The Elo difference between two players, with its uncertainty, from pairs of games.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>

namespace cinque {

// The two games of one opening are not independent, so the pair is the unit of all statistics.
// Element i counts the pairs in which the first player scored i half points.
using PairCounts = std::array<std::int64_t, 5>;

// The share of the points that element `index` stands for.
constexpr double pair_score(std::size_t index) {
    return static_cast<double>(index) / 4;
}

std::int64_t count_pairs(const PairCounts& pairs);

// 95% of a normal distribution lies within this many standard deviations.
inline constexpr double deviations_for_95 = 1.959963984540054;

// The share of the points that a player expects when it is `elo` stronger.
double expected_score(double elo);

// The inverse. Nothing for a score of none or all of the points.
std::optional<double> elo_for_score(double score);

// A value that would be infinite is left out.
struct EloEstimate {
    std::optional<double> elo;
    std::optional<double> low; // The 95% interval.
    std::optional<double> high;
    double superiority = 0.5; // The likelihood that the first player is the stronger.
};

// Nothing without a pair.
std::optional<EloEstimate> estimate_elo(const PairCounts& pairs);

} // namespace cinque
