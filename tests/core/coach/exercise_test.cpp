#include "core/coach/exercise.hpp"
#include "core/game/notation.hpp"
#include "core/text/error.hpp"
#include "tests/support/diagram.hpp"
#include "tests/support/manual_executor.hpp"

#include <gtest/gtest.h>

namespace cinque::test {
namespace {

// Both have an open three. Black's has a gap at j8, and it is Black's turn.
class AnExercise : public testing::Test {
protected:
    static constexpr Milliseconds pace{300};

    AnExercise() { exercise.start(challenge, pace); }

    void play(std::string_view move) {
        exercise.play(at(move));
        executor.pass(10 * pace);
    }
    [[nodiscard]] std::string played() const { return format_points(exercise.game().played()); }

    Challenge challenge{game_of("h8 c3 i8 d3 k8 e3").position(), Goal::win,
                        parse_points("j8 g8 l8")};
    ManualExecutor executor;
    Exercise exercise{executor, std::make_shared<Judge>()};
};

TEST_F(AnExercise, SaysRightAtOnceRepliesAfterAPauseAndIsSolvedAtTheFive) {
    exercise.play(at("j8"));
    executor.pass({});
    EXPECT_EQ(exercise.verdict()->success, Success::yes);
    EXPECT_THROW(exercise.play(at("l8")), Error);
    executor.pass(pace);
    EXPECT_EQ(played(), "j8g8");
    EXPECT_EQ(exercise.state(), ExerciseState::asking);
    play("l8");
    EXPECT_EQ(exercise.state(), ExerciseState::solved);
    EXPECT_FALSE(exercise.help().wrong_move);
}

TEST_F(AnExercise, RefutesAWrongMoveOnTheBoardAndGoesOnOnlyAfterItIsTakenBack) {
    play("o1");
    EXPECT_EQ(exercise.game().result(), Result::white_wins);
    EXPECT_THROW(exercise.play(at("c13")), Error);
    exercise.step(-1);
    EXPECT_EQ(exercise.state(), ExerciseState::stopped);
    exercise.take_back();
    exercise.step(1);
    EXPECT_EQ(played(), "");
    play("j8");
    EXPECT_EQ(exercise.state(), ExerciseState::asking);
    EXPECT_TRUE(exercise.help().wrong_move);
}

TEST_F(AnExercise, DropsTheVerdictOnAMoveThatWasTakenBackOrLeft) {
    for (const auto drop : {&Exercise::take_back, &Exercise::stop}) {
        exercise.play(at("o1"));
        (exercise.*drop)();
        executor.pass(pace);
        EXPECT_FALSE(exercise.verdict());
        EXPECT_EQ(played(), "");
    }
}

TEST_F(AnExercise, HintsAtTheIdeaAndThenShowsTheMove) {
    exercise.request_hint();
    executor.pass({});
    EXPECT_EQ(render(exercise.hint()->sentence), "Make an open four with the marked stones.");
    EXPECT_FALSE(exercise.help().solution_seen);
    exercise.request_hint();
    executor.pass({});
    EXPECT_EQ(exercise.hint()->move, at("j8"));
    EXPECT_TRUE(exercise.help().solution_seen);
}

TEST_F(AnExercise, PlaysTheSolutionInPlaceOfAWrongMove) {
    play("o1");
    exercise.show_solution();
    executor.pass(pace);
    EXPECT_EQ(played(), "j8g8");
    executor.pass(10 * pace);
    EXPECT_EQ(played(), "j8g8l8");
    EXPECT_EQ(exercise.state(), ExerciseState::shown);
}

TEST_F(AnExercise, SaysWhyAJudgeFailsAndBlamesNobody) {
    Exercise unjudged(executor, std::make_shared<Judge>([]() -> std::unique_ptr<Player> {
                          throw Error(verbatim("Master is missing."));
                      }));
    unjudged.start(challenge);
    unjudged.play(at("g8"));
    executor.pass({});
    EXPECT_EQ(render(unjudged.verdict()->sentence), "Master is missing.");
    EXPECT_FALSE(unjudged.help().wrong_move);
}

} // namespace
} // namespace cinque::test
