#include "core/coach/attempt.hpp"
#include "core/coach/exercise_hint.hpp"
#include "core/game/notation.hpp"
#include "tests/core/coach/games.hpp"
#include "tests/support/diagram.hpp"
#include "tests/support/scripted_player.hpp"

#include <gmock/gmock.h>

namespace cinque::test {
namespace {

Attempt attempt_at(const Challenge& challenge, std::string_view move) {
    Judge judge;
    return judge_attempt(judge, challenge, at(move));
}

Challenge win_challenge(std::string_view moves, std::string_view solution) {
    return {game_of(moves).position(), Goal::win, parse_points(solution)};
}

TEST(AnAttemptToWin, IsAnsweredFromTheSolutionAndNamesThePattern) {
    const Attempt attempt = attempt_at(win_challenge(double_three_ready, "j8 j7 g8 f8 k8"), "j8");
    EXPECT_EQ(attempt.success, Success::yes);
    EXPECT_EQ(render(attempt.sentence), "j8 makes a double three.");
    EXPECT_EQ(format_points(attempt.line), "j7g8f8k8");
}

TEST(AnAttemptToWin, SucceedsWithAnyWinningMoveAndIsToldOfAQuickerOne) {
    const Attempt other_end = attempt_at(win_challenge("h8 a1 i8 a3 j8 a5", "g8 f8 k8"), "k8");
    EXPECT_EQ(other_end.success, Success::yes);
    EXPECT_EQ(render(other_end.sentence), "k8 makes an open four, h8 to k8.");

    const Attempt slower = attempt_at(win_challenge(double_three_ready, "j8 j7 g8 f8 k8"), "g8");
    EXPECT_EQ(slower.success, Success::yes);
    EXPECT_EQ(render(slower.sentence), "g8 wins too, but there is a quicker way.");
    EXPECT_FALSE(slower.line.empty());
}

TEST(AnAttemptToWin, IsToldOfAFiveThatItPassesOver) {
    const Attempt still_wins = attempt_at(win_challenge("h8 a1 i8 a3 j8 a5 k8 a7", "g8"), "o15");
    EXPECT_EQ(still_wins.success, Success::yes);
    EXPECT_EQ(render(still_wins.sentence), "o15 still wins, but you passed over a five at g8.");

    const Attempt blocked = attempt_at(win_challenge("h8 g8 i8 h9 j8 i9 k8 i7", "l8"), "o15");
    EXPECT_EQ(blocked.success, Success::no);
    EXPECT_EQ(render(blocked.sentence), "You passed over a five: l8 wins at once.");
    EXPECT_EQ(blocked.line.at(0), at("l8"));
}

TEST(AnAttemptToWin, IsNotCalledWrongWhileItMayWin) {
    // A judge that proves nothing, and gives the opponent this chance.
    const auto success_at = [](std::string_view moves, double chance) {
        Judge judge([chance] {
            return std::make_unique<ScriptedPlayer>([chance](const Request&, const Watch& watch) {
                watch.report({.win_probability = chance, .line = {at("b2")}});
                return at("b2");
            });
        });
        return judge_attempt(judge, win_challenge(moves, ""), at("i9")).success;
    };
    EXPECT_EQ(success_at("h8 h9", 0.4), Success::not_proven);
    EXPECT_EQ(success_at("h8 h9", 0.5), Success::no);
    // However bad the estimate is, the double three is still there.
    EXPECT_EQ(success_at(double_three_ready, 0.9), Success::not_proven);
}

TEST(AnAttemptToDefend, IsRefutedUpToTheFiveUnlessItHolds) {
    const Challenge challenge{game_of("h8 h9 i8 i9 j8").position(), Goal::hold, {at("k8")}};
    EXPECT_EQ(attempt_at(challenge, "k8").success, Success::yes);

    const Attempt too_far = attempt_at(challenge, "l8");
    EXPECT_EQ(too_far.success, Success::no);
    EXPECT_EQ(render(too_far.sentence), "After l8, Black wins in 2 moves.");
    EXPECT_TRUE(is_whole_win(game_of("h8 h9 i8 i9 j8 l8").position(), too_far.line));
}

TEST(AnAttemptToImprove, TakesAnotherGoodMoveButNeverTheMistake) {
    const Challenge challenge{game_of("h8 h9 i8 i9 j8 g9").position(),
                              Goal::improve,
                              {at("g8")},
                              at("o1"),
                              Value::loss_in(2)};
    EXPECT_EQ(render(attempt_at(challenge, "k8").sentence), "k8 wins in 2 moves.");
    EXPECT_EQ(attempt_at(challenge, "k8").success, Success::yes);
    EXPECT_EQ(attempt_at(challenge, "o1").success, Success::no);
}

TEST(AFullSolution, IsFoundByTheJudgeWhereTheChallengeHasNone) {
    Judge judge;
    const Challenge challenge = win_challenge(double_three_ready, "");
    EXPECT_TRUE(is_whole_win(challenge.position, full_solution(judge, challenge)));
}

TEST(TheFirstHint, MarksTheStonesThatMatterAndNeverTheMove) {
    const ExerciseHint fork = hint_at_idea(game_of(double_three_ready).position(), at("j8"), false);
    EXPECT_EQ(render(fork.sentence), "Look for a double three with the marked stones.");
    EXPECT_THAT(fork.stones, testing::UnorderedElementsAreArray(parse_points("h8 i8 j9 j10")));
    EXPECT_FALSE(fork.move);

    const ExerciseHint block = hint_at_idea(game_of("h8 h9 i8 i9 j8").position(), at("k8"), true);
    EXPECT_THAT(render(block.sentence), testing::StartsWith("See what Black can do"));
    EXPECT_EQ(format_points(block.stones), "h8i8j8");
}

} // namespace
} // namespace cinque::test
