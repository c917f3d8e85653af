// One rating for each of several players, fitted to all their games at once.
#pragma once

#include "core/arena/statistics/elo.hpp"

#include <cstddef>
#include <span>
#include <vector>

namespace cinque {

struct Encounter {
    std::size_t first = 0;
    std::size_t second = 0;
    PairCounts pairs{};
};

struct Rating {
    double elo = 0;    // The players' average is 0.
    double margin = 0; // Half of the 95% interval.
};

// The likeliest ratings (Bradley–Terry). Each encounter gets one drawn game on top, which keeps the
// rating of an unbeaten player finite. The encounters must connect all players.
std::vector<Rating> fit_ratings(std::size_t players, std::span<const Encounter> encounters);

} // namespace cinque
