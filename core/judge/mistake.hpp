// Whether a move is a mistake: a pure function of the evaluation before it and the value after it.
#pragma once

#include "core/judge/evaluation.hpp"

#include <cstdint>
#include <optional>

namespace cinque {

// A move that costs this much of its player's chance is a mistake.
inline constexpr double large_drop = 0.25;
// With a smaller chance, a position is as good as lost: a deeper search often proves that it is.
inline constexpr double hopeless_chance = 0.15;
// With a greater chance, a move that is not proven to win may win all the same.
inline constexpr double chance_that_may_win = 0.5;

enum class MistakeKind : std::uint8_t {
    missed_win,  // The best move is proven to win, and the move played is not likely to.
    allowed_win, // The move played is proven to lose, and the best move keeps a real chance.
    lost_chance, // By estimate, the move costs much of its player's chance.
};

// `played` is value_of_move() of the evaluation after the move, or Judge::evaluate_move()'s value.
std::optional<MistakeKind> find_mistake(const Evaluation& before, Value played);

// Whether a move that is worth `tried` is a right answer to "find a better move than the one that
// was worth `played`": it is no mistake itself, and wins back most of what that one gave up.
bool mends_mistake(const Evaluation& before, Value played, Value tried);

} // namespace cinque
