// Puts aside the games of players that new builds replace.
#pragma once

#include "core/arena/terms.hpp"
#include "core/system/files.hpp"

#include <cstddef>
#include <optional>
#include <span>

namespace cinque {

// Moves their games out of the journal into replaced/N, a match's folder of its own, and returns
// that. Nothing if they have no games. Hold the folder's lock, and save the new terms only
// afterwards: a kill at any point then neither loses a game nor credits it to the wrong build.
std::optional<Path> put_games_aside(const Path& folder, const MatchTerms& terms,
                                    std::span<const std::size_t> entrants);

} // namespace cinque
