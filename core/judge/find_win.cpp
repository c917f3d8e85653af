#include "core/judge/find_win.hpp"

#include "core/judge/threat_solver.hpp"

#include <algorithm>
#include <utility>

namespace cinque {

Solution find_win(Judge& judge, const Position& position, std::int64_t nodes) {
    // The solver soon finds what it can, and only it can tell that a win is the shortest.
    constexpr std::int64_t solver_divisor = 10;
    Solution solution =
        solve(position, {.nodes = std::max<std::int64_t>(nodes / solver_divisor, 1)});
    const std::int64_t left = nodes - solution.nodes;
    if (solution.shortest || left <= 0) {
        return solution;
    }
    if (solution.verdict == Verdict::win) {
        Solution shorter = solve(position, {.nodes = left});
        shorter.nodes += solution.nodes;
        return shorter.verdict == Verdict::win ? shorter : solution;
    }
    const std::int64_t searched_before = judge.nodes_searched();
    const Value value = judge.evaluate(position, {left}).value;
    solution.nodes += judge.nodes_searched() - searched_before;
    if (value.is_win()) {
        solution.verdict = Verdict::win;
        solution.line = judge.winning_line(position, {left});
        solution.moves = std::max(value.proven, static_cast<int>(solution.line.size() + 1) / 2);
    } else if (value.is_loss()) {
        solution.verdict = Verdict::none;
    }
    return solution;
}

} // namespace cinque
