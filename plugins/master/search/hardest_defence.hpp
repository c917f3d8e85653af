// In a position that is proven lost, an opponent is likeliest to go wrong where the win is hard to
// find, which need not be where it is longest.
#pragma once

#include "plugins/master/search/searcher.hpp"

namespace cinque::master {

// Of `longest` and the policy's best moves, the one that a search with an empty table needs the
// most nodes to refute. If `budget` ends first, the best of those that have held out so far.
PrincipalVariation hardest_defence(const Position& position, const PrincipalVariation& longest,
                                   Workspace& workspace, const Tuning& tuning, Budget& budget);

} // namespace cinque::master
