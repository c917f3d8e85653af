#include "core/puzzles/rating.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace cinque {

PuzzleRating rating_after(PuzzleRating before, int puzzle_rating, bool solved) {
    constexpr double per_point = std::numbers::ln10 / 400;
    // People improve, so the rating never settles: an even puzzle always moves it by about 15.
    constexpr double least_deviation = 75;
    constexpr int least_rating = 400;

    const double score = solved ? 1 : 0;
    const double expected = 1 / (1 + std::exp(per_point * (puzzle_rating - before.value)));
    const double variance = 1 / (1 / (before.deviation * before.deviation) +
                                 per_point * per_point * expected * (1 - expected));
    const auto step = static_cast<int>(std::lround(per_point * variance * (score - expected)));
    return {std::max(before.value + step, least_rating),
            std::max(std::sqrt(variance), least_deviation)};
}

} // namespace cinque
