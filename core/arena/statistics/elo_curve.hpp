// How the estimate of an Elo difference moved during a match, in a bounded number of points.
#pragma once

#include "core/arena/statistics/elo.hpp"

#include <cstdint>
#include <vector>

namespace cinque {

struct EloPoint {
    std::int64_t games = 0;
    EloEstimate estimate;
};

class EloCurve {
public:
    // Call it whenever `pairs` may have grown by one.
    void note(const PairCounts& pairs);

    // Evenly spaced but for the last, which is always the newest.
    [[nodiscard]] const std::vector<EloPoint>& points() const { return points_; }

private:
    std::vector<EloPoint> points_;
    std::int64_t spacing_ = 2; // In games.
};

} // namespace cinque
