// How a game ended, in the window, in a match and in a record alike.
#pragma once

#include "core/game/game.hpp"

#include <cstdint>

namespace cinque {

enum class Ending : std::uint8_t {
    played_out, // A five or a full board, or a record's result that names no cause.
    resignation,
    time,
    forfeit,
    agreement, // To a draw.
};

struct Outcome {
    Result result = Result::unfinished;
    Ending ending = Ending::played_out;

    friend constexpr bool operator==(const Outcome&, const Outcome&) = default;
};

} // namespace cinque
