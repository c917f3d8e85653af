// What may change when a match goes on in its folder: more games, more players at the end, and a
// new build of a player that the user names.
#pragma once

#include "core/arena/terms.hpp"
#include "core/text/message.hpp"

#include <cstddef>
#include <string>
#include <vector>

namespace cinque {

struct GrowthRequest {
    std::vector<std::string> replace; // Names, as the folder has them.
    // Only if the user gave no limit: how many players come before the first that uses the clock.
    // A newcomer that does may then shorten the default time, which the others ignore.
    std::size_t players_without_clock = 0;
};

struct Growth {
    MatchTerms terms;                  // With the stored names and schedule.
    std::vector<std::size_t> replaced; // The entrants whose games no longer count.
    std::vector<Message> notes;
};

// Throws an Error with the reason why `wanted` is not the stored match, grown.
Growth grow_match(const MatchTerms& stored, MatchTerms wanted, const GrowthRequest& request);

} // namespace cinque
