// The verdict on a move that the user tries, in a puzzle or at a mistake of their game.
#pragma once

#include "core/judge/judge.hpp"
#include "core/text/message.hpp"

#include <cstdint>
#include <optional>
#include <vector>

namespace cinque {

enum class Goal : std::uint8_t {
    win,     // Keep a forced win, move after move, up to the five.
    hold,    // One move that does not lose.
    improve, // One move that mends the mistake that was played.
};

struct Challenge {
    Position position;
    Goal goal = Goal::win;
    // A right move and how play goes on, as the judge found earlier. Only a win's may be empty.
    std::vector<Point> solution{};
    // For Goal::improve: the mistake, and what it was worth.
    std::optional<Point> played{};
    Value played_value{};
};

enum class Success : std::uint8_t {
    yes,
    no,
    not_proven, // It is proven neither right nor wrong.
};

struct Attempt {
    Success success = Success::not_proven;
    Message sentence;
    // How play goes on, from the opponent's reply: the refutation of a wrong move, or the longest
    // defence against a winning one. Empty if the challenge is met.
    std::vector<Point> line{};
};

// Any move that meets the goal succeeds, not only the solution's. `move` is a free point. Blocks
// while the judge searches, and throws an Error if it cannot.
Attempt judge_attempt(Judge& judge, const Challenge& challenge, Point move,
                      const StopSignal* stop = nullptr);

// Whether a legal line ends with a five of the side to move.
bool is_whole_win(const Position& position, const std::vector<Point>& line);

// The challenge's solution, a win's carried on to the five if the judge can.
std::vector<Point> full_solution(Judge& judge, const Challenge& challenge,
                                 const StopSignal* stop = nullptr);

} // namespace cinque
