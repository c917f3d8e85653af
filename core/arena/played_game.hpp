// A finished game of a match.
#pragma once

#include "core/arena/schedule.hpp"
#include "core/game/game.hpp"
#include "core/players/fault.hpp"
#include "core/records/record.hpp"

#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

namespace cinque {

struct PlayedGame {
    std::int64_t number = 0;
    std::vector<Point> moves; // The opening's, then the players'.
    std::size_t opening_length = 0;
    Result result = Result::unfinished;
    std::optional<Fault> forfeit; // The loser's, who was to move.
};

// With the players' names, and comments on the opening's end and on a forfeit.
Record record_of(const PlayedGame& game, const MatchTerms& terms, const Schedule& schedule);

} // namespace cinque
