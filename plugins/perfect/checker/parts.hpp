// Checks many games on several threads, and can go on after an interruption.
#pragma once

#include "core/system/files.hpp"
#include "plugins/perfect/checker/walk.hpp"

#include <ostream>
#include <string>

namespace cinque::checker {

struct Plan {
    Path journal;            // Lists the games that are checked, until all are.
    std::string fingerprint; // A journal with another is begun again.
    unsigned threads = 1;
};

// Walk::check for each of `games`.
Tally check_parts(const Strategy& strategy, const std::vector<std::vector<Spot>>& games,
                  const Plan& plan, std::ostream& progress);

} // namespace cinque::checker
