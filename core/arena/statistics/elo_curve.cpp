#include "core/arena/statistics/elo_curve.hpp"

namespace cinque {

void EloCurve::note(const PairCounts& pairs) {
    constexpr std::size_t most_points = 400;
    const std::int64_t games = 2 * count_pairs(pairs);
    if (games == (points_.empty() ? 0 : points_.back().games)) {
        return;
    }
    const auto is_off_grid = [this](const EloPoint& point) { return point.games % spacing_ != 0; };
    if (points_.size() == most_points) {
        spacing_ *= 2;
        std::erase_if(points_, is_off_grid);
    } else if (!points_.empty() && is_off_grid(points_.back())) {
        points_.pop_back();
    }
    points_.push_back({games, *estimate_elo(pairs)});
}

} // namespace cinque
