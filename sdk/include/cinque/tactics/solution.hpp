// What the solver is asked, and what it answers.
#pragma once

#include <cinque/board.hpp>

#include <cstdint>
#include <functional>
#include <vector>

namespace cinque {

// What an attack may be made of. A three is any threat to make an unstoppable four.
enum class Forcing : std::uint8_t { fours, fours_and_threes };

enum class Verdict : std::uint8_t {
    win,     // Proven against every defence.
    none,    // No win of the kind asked for exists. A quiet move may still win.
    unknown, // The search was stopped, or ran out of nodes.
};

struct SolveLimits {
    static constexpr int any_length = max_board_size * max_board_size;

    Forcing forcing = Forcing::fours_and_threes;
    int moves = any_length; // The longest win wanted.
    std::int64_t nodes = 100'000;
    bool shorten = true; // Whether to spend the nodes left after a win on finding a shorter one.
    std::function<bool()> should_stop{};
};

struct Solution {
    Verdict verdict = Verdict::unknown;
    // The winner needs at most this many moves, counting the five and any blocks of fours.
    int moves = 0;
    // No such win is shorter, and `line` is the longest defence.
    bool shortest = false;
    // Both sides' moves in turn, up to the five.
    std::vector<Point> line;
    std::int64_t nodes = 0;
};

} // namespace cinque
