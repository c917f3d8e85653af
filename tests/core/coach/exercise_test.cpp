#include "core/coach/exercise.hpp"
#include "core/coach/game_review.hpp"
#include "core/game/notation.hpp"
#include "core/text/error.hpp"
#include "tests/support/diagram.hpp"
#include "tests/support/manual_executor.hpp"
#include "tests/support/scripted_player.hpp"

#include <gtest/gtest.h>

namespace cinque::test {
namespace {

// Black, to move, has an open three from h8 to j8.
class AnExercise : public testing::Test {
protected:
    AnExercise() { exercise.start({game_of("h8 a1 i8 a3 j8 a5").position(), 2}, {}); }

    void play(Point point) {
        exercise.play(point);
        executor.pass({});
    }

    ManualExecutor executor;
    Exercise exercise{executor,
                      [](const PlayerChoice&) {
                          return std::make_unique<ScriptedPlayer>(
                              [](const Request& request, const Watch&) {
                                  return request.position.board().free_points().back();
                              });
                      },
                      {.spec = "robot"},
                      [] {}};
};

TEST_F(AnExercise, IsSolvedOnlyAtTheFive) {
    play(at("g8"));
    EXPECT_EQ(exercise.verdict()->success, Success::yes);
    EXPECT_FALSE(exercise.is_solved());
    play(exercise.table().game().board().is_free(at("f8")) ? at("f8") : at("k8"));
    EXPECT_TRUE(exercise.is_solved());
}

TEST_F(AnExercise, GoesOnFromAWrongMoveOnlyAfterUndo) {
    play(at("o1"));
    EXPECT_NE(exercise.verdict()->success, Success::yes);
    EXPECT_THROW(exercise.play(at("c13")), Error);
    exercise.table().undo();
    EXPECT_FALSE(exercise.verdict());
    EXPECT_FALSE(exercise.table().game().can_redo());
    play(at("k8"));
    EXPECT_TRUE(exercise.table().awaits_human());
}

TEST_F(AnExercise, DropsTheVerdictOnAMoveThatWasTakenBack) {
    exercise.play(at("g8"));
    exercise.table().undo();
    executor.pass({});
    EXPECT_FALSE(exercise.verdict());
    EXPECT_EQ(exercise.table().game().cursor(), 0U);
}

TEST_F(AnExercise, DoesNotCountAsSolvedWhenTheSolutionIsShown) {
    exercise.show_solution();
    executor.pass({});
    EXPECT_EQ(exercise.table().game().result(), Result::black_wins);
    EXPECT_FALSE(exercise.is_solved());
}

TEST(AGameReview, ShowsTheDecidingMistakeAndNothingOfAnEarlierGame) {
    ManualExecutor executor;
    SolverReview reviewed(executor, [] {});
    reviewed.start(game_of("c3 m1 d3 m3 e3 m5 f3 m7 g3"), [] { FAIL(); });
    executor.run_one();
    reviewed.start(game_of("a1 h8 a3 i8 a5 j8 a7 k8 a9 l8"), [] {});
    executor.pass({});
    ASSERT_EQ(reviewed.review().turning_points.size(), 1U);
    EXPECT_EQ(reviewed.review().turning_points[0].played.point, at("a7"));
    EXPECT_EQ(format_points(reviewed.shown().played()), "a1h8a3i8a5j8");
}

} // namespace
} // namespace cinque::test
