#include "core/judge/find_win.hpp"

#include "core/judge/threat_solver.hpp"

#include <algorithm>
#include <utility>

namespace cinque {

Solution find_win(Judge& judge, const Position& position, std::int64_t nodes) {
    // Only the solver can tell that there is no win by threats, or that one is the shortest. So
    // the first of the nodes are its own, and the judge gets those only if it leaves them.
    constexpr std::int64_t solvers_due = 3'000'000;
    const std::int64_t share = std::max(std::min(nodes, solvers_due), nodes / 2);
    std::int64_t left = nodes;
    Solution solution;
    Value value;
    const auto ask_solver = [&](std::int64_t limit) {
        if (limit > 0 && value.proven == 0) {
            solution = solve(position, {.nodes = limit});
            left -= solution.nodes;
        }
    };
    const auto ask_judge = [&](std::int64_t limit) {
        if (const Question question{position, {limit}}; limit > 0 && value.proven == 0) {
            left -= judge.evaluate_all({&question, 1}, 1);
            value = judge.known(position).value_or(Evaluation()).value;
        }
    };

    // With nodes to spare, the solver's long search can wait: the judge is mostly quicker.
    ask_solver((nodes - share) / 10);
    if (solution.verdict == Verdict::unknown) {
        ask_judge(left - share);
    }
    if (solution.verdict != Verdict::none && !solution.shortest) {
        ask_solver(share);
    }
    if (solution.verdict == Verdict::none) {
        ask_judge(std::min(left, share));
    }

    if (value.is_win()) {
        WinningLine line = judge.winning_line(position, left);
        left -= line.nodes;
        solution.verdict = Verdict::win;
        solution.line = std::move(line.moves);
        solution.moves = std::max(value.proven, static_cast<int>(solution.line.size() + 1) / 2);
    } else if (value.is_loss()) {
        solution.verdict = Verdict::none;
    }
    solution.nodes = nodes - left;
    return solution;
}

} // namespace cinque
