#include "tests/sdk/brute_force.hpp"
#include "tests/support/diagram.hpp"
#include "tests/support/scale.hpp"

#include <cinque/tactics.hpp>

#include <gmock/gmock.h>

namespace cinque::test {
namespace {

Solution solved(const Position& position, const SolveLimits& limits = {}) {
    ThreatBoard board(position.board());
    Solution solution = Solver(1024).solve(board, position.to_move(), limits);
    EXPECT_EQ(board.board(), position.board());
    return solution;
}

Position small_position(int number, int size, int percent) {
    return random_position(size, number % 2 == 0 ? Rule::freestyle : Rule::standard, percent,
                           static_cast<std::uint64_t>(number));
}

void expect_line_wins(const Position& position, const Solution& solution) {
    Game game(position);
    for (const Point point : solution.line) {
        game.play(point);
    }
    EXPECT_EQ(game.result(), win_for(position.to_move()));
    if (solution.shortest) {
        EXPECT_EQ(static_cast<int>(solution.line.size()), 2 * solution.moves - 1);
    }
}

// Returns how many of the positions were wins in three moves or more.
int compare_with_brute_force(Forcing forcing, int most, int count) {
    int long_wins = 0;
    for (int number = 0; number < count; ++number) {
        SCOPED_TRACE(number);
        const Position position = small_position(number, 8, 30 + number % 20);
        const Solution solution = solved(position, {.forcing = forcing, .moves = most});
        const int expected = shortest_win(position.board(), position.to_move(), forcing, most);
        EXPECT_EQ(solution.verdict, expected > 0 ? Verdict::win : Verdict::none);
        EXPECT_EQ(solution.moves, expected);
        if (expected > 0) {
            expect_line_wins(position, solution);
        }
        long_wins += expected >= 3 ? 1 : 0;
    }
    return long_wins;
}

Position two_twos() {
    return game_of("h8 a1 i8 a15 j9 o1 j10 o15").position();
}

} // namespace

TEST(Solver, FindsTheSameWinsByFoursAsBruteForce) {
    EXPECT_GT(compare_with_brute_force(Forcing::fours, 6, scaled(300)), 10);
}

TEST(Solver, FindsTheSameWinsByThreesAsBruteForce) {
    EXPECT_GT(compare_with_brute_force(Forcing::fours_and_threes, 4, scaled(60)), 3);
}

TEST(Solver, ItsWinsByThreesHoldAgainstEveryLegalDefence) {
    int wins = 0;
    for (int number = 0; wins < scaled(20); ++number) {
        const Position position = small_position(number, 10, 20 + number % 15);
        if (solved(position, {.forcing = Forcing::fours}).verdict == Verdict::win) {
            continue;
        }
        if (const Solution win = solved(position, {.nodes = 1'000}); win.verdict == Verdict::win) {
            ++wins;
            expect_line_wins(position, win);
            EXPECT_EQ(escape_from(position, win.moves), "") << number;
        }
    }
}

TEST(Solver, TheReplayOfDefencesExposesAClaimThatIsTooShort) {
    EXPECT_EQ(escape_from(two_twos(), 3), "");
    EXPECT_NE(escape_from(two_twos(), 2), "");
}

TEST(Solver, ADoubleThreeWinsByThreatsButNotByFours) {
    EXPECT_EQ(solved(two_twos()).moves, 3);
    EXPECT_EQ(solved(two_twos(), {.forcing = Forcing::fours}).verdict, Verdict::none);
}

TEST(Solver, ABlockThatMakesAFourSpoilsAFourThree) {
    const auto position = [](std::string_view top) {
        return diagram({top,       //
                        ".....O.", //
                        ".....O.", //
                        "OXXX...", //
                        "....X..", //
                        "....X..", //
                        ".......", //
                        "......."});
    };
    EXPECT_EQ(solved(position("......."), {.forcing = Forcing::fours}).moves, 3);
    EXPECT_EQ(solved(position(".....O."), {.forcing = Forcing::fours}).verdict, Verdict::none);
}

TEST(Solver, CountsTheBlocksOfTheDefendersFours) {
    Position position = two_twos();
    position.set_up({at("b1"), Stone::white});
    position.set_up({at("c1"), Stone::white});
    const Solution solution = solved(position);
    EXPECT_EQ(solution.moves, 4);
    expect_line_wins(position, solution);
}

TEST(Solver, SaysUnknownWhenItRunsOutOfNodesOrIsStopped) {
    const Position position = game_of("h8 a1 i8 a15 j9 o1").position();
    const Solution solution = solved(position, {.nodes = 3});
    EXPECT_EQ(solution.verdict, Verdict::unknown);
    EXPECT_EQ(solution.nodes, 3);
    EXPECT_EQ(solved(position, {.should_stop = [] { return true; }}).verdict, Verdict::unknown);
}

} // namespace cinque::test
