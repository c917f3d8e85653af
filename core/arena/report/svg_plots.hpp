// The plots of a match's page, as SVG that the page's style sheet colours.
#pragma once

#include "core/arena/results.hpp"
#include "core/arena/statistics/elo_curve.hpp"
#include "core/text/message.hpp"

#include <span>
#include <string>

namespace cinque {

// Each player's rating in its 95% interval, the best at the top. Empty without ratings.
std::string ratings_plot(const MatchResults& results, const Wording& wording);

// The Elo difference of two players over their games. Empty without points.
std::string elo_curve_plot(const MatchResults& results, std::span<const EloPoint> points,
                           const Wording& wording);

} // namespace cinque
