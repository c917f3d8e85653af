#include "core/coach/game_review.hpp"
#include "core/game/notation.hpp"
#include "tests/support/diagram.hpp"
#include "tests/support/manual_executor.hpp"

#include <gtest/gtest.h>

namespace cinque::test {
namespace {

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
