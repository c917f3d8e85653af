#include "core/judge/threat_solver.hpp"
#include "tests/plugins/shared_puzzles.hpp"
#include "tests/sdk/brute_force.hpp"

#include <gmock/gmock.h>

namespace cinque::test {

TEST(Solve, FindsEveryWinOfTheSharedPuzzles) {
    SKIP_WITHOUT_SHARED(shared_puzzle_file);
    int wins = 0;
    for (const SharedPuzzle& puzzle : shared_puzzles()) {
        if (puzzle.wins) {
            SCOPED_TRACE(puzzle.moves);
            ++wins;
            EXPECT_EQ(solve(puzzle.position, {.forcing = Forcing::fours}).moves, puzzle.length);
            const Solution win = solve(puzzle.position, {.nodes = 5'000});
            EXPECT_EQ(win.verdict, Verdict::win);
            EXPECT_EQ(escape_from(puzzle.position, win.moves), "");
        }
    }
    EXPECT_GT(wins, 0);
}

} // namespace cinque::test
