// The journal names players by their places, so those of a match that goes on must keep them.
#pragma once

#include "core/arena/setup.hpp"

#include <string>

namespace cinque {

// Whether two PLAYER texts name the same file or id, whatever their options.
bool have_same_address(const std::string& spec, const std::string& other);

// Moves the players that the setup's folder has, with their time odds, to their places there, and
// the others to the end. A stored player that is missing leaves its place to the first of those,
// which may be the same build at another path. Returns `setup`.
MatchSetup& put_in_stored_order(MatchSetup& setup);

} // namespace cinque
