// The scale of a plot of Elo figures, for the window and the page alike.
#pragma once

#include "core/arena/statistics/elo_curve.hpp"

#include <span>

namespace cinque {

// 1, 2 or 5 times a power of ten, and not less than `least`.
int round_step(double least);

struct EloAxis {
    int lowest = 0;
    int highest = 0;
    int step = 0;

    // 0 at `lowest` and 1 at `highest`. What lies outside ends at the edge.
    [[nodiscard]] double share(double elo) const;
};

// With about so many `steps`.
EloAxis axis_between(double lowest, double highest, int steps);
EloAxis axis_for(std::span<const EloPoint> points, int steps);

// Infinite for a clean sweep, which so runs along the winner's edge of the plot.
double plotted_elo(const EloEstimate& estimate);

} // namespace cinque
