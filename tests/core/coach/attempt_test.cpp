#include "core/coach/attempt.hpp"
#include "tests/core/coach/games.hpp"
#include "tests/plugins/shared_puzzles.hpp"
#include "tests/sdk/brute_force.hpp"
#include "tests/support/diagram.hpp"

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

TEST(TryAgain, SaysWhetherADefenceHolds) {
    const Position position = game_of("h8 h9 i8 a1 j8").position();
    const Attempt block = try_again(position, Mistake::allowed_win, at("k8"));
    EXPECT_EQ(block.success, Success::yes);
    EXPECT_EQ(render(block.sentence), "k8 holds: Black has no win by threats.");

    const Attempt too_far = try_again(position, Mistake::allowed_win, at("l8"));
    EXPECT_EQ(too_far.success, Success::no);
    EXPECT_EQ(render(too_far.sentence), "After l8, Black can force a win in 2 moves.");
    EXPECT_EQ(too_far.reply, at("g8"));
}

TEST(TryAgain, AFourThatOnlyPutsOffTheLossDoesNotHold) {
    // Black's next move makes a double three, here or in the copy of the shape.
    Position position = game_of(double_three_ready).position();
    for (const char* point : {"c12", "d12", "e11", "e10"}) {
        position.set_up({at(point), Stone::black});
    }
    position.set_up({at("b1"), Stone::white});
    position.set_up({at("c1"), Stone::white});
    position.set_to_move(Stone::white);
    EXPECT_EQ(try_again(position, Mistake::allowed_win, at("d1")).success, Success::no);
}

TEST(TryAgain, StatesNothingThatItHasNotProven) {
    const Attempt attempt = try_again(game_of("h8 a1 i8 a15 j9").position(), Mistake::allowed_win,
                                      at("o1"), {.nodes = 2});
    EXPECT_EQ(attempt.success, Success::not_proven);
    EXPECT_THAT(render(attempt.sentence), testing::HasSubstr("not proven"));
}

TEST(TryToWin, AcceptsTheFastestMoveASlowerOneAndAQuietOne) {
    Position position = game_of(double_three_ready).position();
    EXPECT_EQ(render(try_to_win(position, at("j8")).sentence),
              "j8 is right: Black wins in 2 more moves.");
    EXPECT_EQ(try_to_win(position, at("g8")).success, Success::yes);
    position.set_up({at("g8"), Stone::black});
    position.set_up({at("j11"), Stone::black});
    position.set_up({at("j12"), Stone::white});
    position.set_up({at("f8"), Stone::white});
    position.set_up({at("c12"), Stone::black});
    position.set_up({at("d12"), Stone::black});
    EXPECT_EQ(try_to_win(position, at("c3")).success, Success::yes);
}

TEST(TryToWin, RefusesAMoveThatLetsTheWinGoAndShowsWhy) {
    const Attempt attempt = try_to_win(diagram({"..XXX.."}), at("o15"));
    EXPECT_EQ(attempt.success, Success::no);
    EXPECT_THAT(attempt.reply, testing::AnyOf(at("b1"), at("f1")));
}

TEST(TryToWin, AFiveLeavesNoReply) {
    const Attempt attempt = try_to_win(diagram({"XXXX."}), at("e1"));
    EXPECT_EQ(attempt.success, Success::yes);
    EXPECT_EQ(attempt.reply, std::nullopt);
}

} // namespace cinque::test
