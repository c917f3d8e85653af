// Judges a move that the user tries, in Try Again and in a puzzle. Both calls block.
#pragma once

#include "core/coach/judge.hpp"
#include "core/coach/review.hpp"
#include "core/text/message.hpp"

#include <cstdint>
#include <optional>

namespace cinque {

enum class Success : std::uint8_t { yes, no, not_proven };

struct Attempt {
    Success success = Success::not_proven;
    Message sentence;
    // The opponent's best answer, if one is known: the longest defence against a winning move,
    // or what refutes a failed one.
    std::optional<Point> reply;
};

// For one move while the user waits: enough to try a quiet move against every reply.
inline constexpr Effort attempt_effort{.nodes = 200'000, .searches = 25};

// Whether a free point wins, or keeps a forced win, for the side to move. Any such move counts,
// not only the fastest. A puzzle is solved when the move succeeds and there is no reply.
Attempt try_to_win(const Position& position, Point move, const Effort& effort = attempt_effort);

// Whether a free point avoids the mistake that was made in this position.
Attempt try_again(const Position& position, Mistake mistake, Point move,
                  const Effort& effort = attempt_effort);

} // namespace cinque
