#include "core/arena/report/elo_axis.hpp"

#include <algorithm>
#include <cmath>

namespace cinque {

int round_step(double least) {
    for (int power = 1;; power *= 10) {
        for (const int factor : {1, 2, 5}) {
            if (factor * power >= least) {
                return factor * power;
            }
        }
    }
}

double EloAxis::share(double elo) const {
    return std::clamp((elo - lowest) / (highest - lowest), 0.0, 1.0);
}

EloAxis axis_between(double lowest, double highest, int steps) {
    lowest = std::min(lowest, -10.0);
    highest = std::max(highest, 10.0);
    const int step = round_step((highest - lowest) / steps);
    return {static_cast<int>(std::floor(lowest / step)) * step,
            static_cast<int>(std::ceil(highest / step)) * step, step};
}

EloAxis axis_for(std::span<const EloPoint> points, int steps) {
    double lowest = 0;
    double highest = 0;
    // The first intervals are so wide that they would flatten the rest, so they may leave the plot.
    for (const EloPoint& point : points.subspan(points.size() / 5)) {
        for (const auto& elo : {point.estimate.elo, point.estimate.low, point.estimate.high}) {
            lowest = std::min(lowest, elo.value_or(0) * 1.05);
            highest = std::max(highest, elo.value_or(0) * 1.05);
        }
    }
    // An interval that is open on one side needs most of the room there, or all that showed would
    // be its other end, which favours the loser.
    if (!points.empty()) {
        const double open_end = std::max(400.0, 1.5 * std::max(highest, -lowest));
        highest = points.back().estimate.high ? highest : open_end;
        lowest = points.back().estimate.low ? lowest : -open_end;
    }
    return axis_between(lowest, highest, steps);
}

double plotted_elo(const EloEstimate& estimate) {
    return estimate.elo.value_or(estimate.low ? HUGE_VAL : -HUGE_VAL);
}

} // namespace cinque
