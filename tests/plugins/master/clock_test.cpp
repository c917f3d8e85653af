#include "plugins/master/search/budget.hpp"
#include "plugins/master/search/urgency.hpp"

#include <gmock/gmock.h>

#include <initializer_list>
#include <utility>

namespace cinque::master {
namespace {

using namespace std::chrono_literals;

// The best move and the score of each iteration.
double urgency_after(std::initializer_list<std::pair<Cell, Score>> iterations) {
    Urgency urgency;
    for (const auto& [move, score] : iterations) {
        urgency.note(move, score);
    }
    return urgency.factor();
}

TimePlan plan_of(const Limits& limits, double urgency = 1) {
    return plan_time(limits, urgency).value_or(TimePlan{-1ms, -1ms, -1ms});
}

TEST(TimePlan, SharesOutTheClockAndMostOfTheIncrement) {
    const TimePlan plan = plan_of({.time_left = 8'500ms, .increment = 400ms});
    EXPECT_EQ(plan.usual, 550ms);
    EXPECT_EQ(plan.expected, 2000ms);
    EXPECT_EQ(plan.most, 4000ms);
}

TEST(TimePlan, LastsForAGameThatFillsTheBoard) {
    Milliseconds left = 10s;
    for (int move = 0; move < 113; ++move) {
        left -= 2 * plan_of({.time_left = left}).usual + 1ms;
    }
    EXPECT_GT(left, 0ms);
}

TEST(TimePlan, StaysInsideEveryClock) {
    EXPECT_FALSE(plan_time({.nodes = 5}));
    for (const Milliseconds time : {0ms, 1ms, 30ms, 300ms, 90'000ms, Milliseconds::max()}) {
        for (const Limits& limits : {Limits{.move_time = time},
                                     Limits{.time_left = time, .increment = Milliseconds::max()},
                                     Limits{.move_time = time, .time_left = Milliseconds::max()}}) {
            const TimePlan plan = plan_of(limits, 5);
            EXPECT_GE(plan.usual, 0ms);
            EXPECT_LE(plan.usual, plan.most);
            EXPECT_LE(plan.most, time - std::min(time / 2, 8ms));
        }
    }
}

TEST(TimePlan, FollowsTheUrgencyOnlyWhereSavedTimeIsKept) {
    EXPECT_EQ(plan_of({.time_left = 12'300ms}, 1).usual, 550ms);
    EXPECT_EQ(plan_of({.time_left = 12'300ms}, 2).usual, 1100ms);
    EXPECT_EQ(plan_of({.move_time = 300ms}, 0.3).usual, 286ms);
    EXPECT_EQ(plan_of({.move_time = 300ms, .time_left = 24h}, 0.3).usual, 286ms);
}

TEST(Budget, StartsAnotherIterationOnlyIfTheMoveIsUrgentEnough) {
    const Budget budget({.time_left = 24h}, {});
    EXPECT_TRUE(budget.allows_iteration_at(1));
    EXPECT_FALSE(budget.allows_iteration_at(0));
}

TEST(Budget, StartsAnotherIterationOnlyWithinTheShareOfItsTimeAndUntilItIsEnded) {
    Budget budget({.move_time = 24h}, {});
    EXPECT_TRUE(budget.allows_iteration(1));
    EXPECT_FALSE(budget.allows_iteration(0));
    budget.end();
    EXPECT_FALSE(budget.allows_iteration(1));
}

TEST(Urgency, RisesWhenTheSearchWaversAndFallsWhenTheGameLooksDecided) {
    EXPECT_EQ(urgency_after({{1, 0}, {1, 0}, {1, 0}}), 1);
    const double after_late_change = urgency_after({{1, 0}, {1, 0}, {2, 0}});
    const double after_early_change = urgency_after({{1, 0}, {2, 0}, {2, 0}});
    EXPECT_GT(after_late_change, after_early_change);
    EXPECT_GT(after_early_change, 1);
    EXPECT_NEAR(urgency_after({{1, 0}, {1, 0}, {1, -60}}), 1.43, 0.01);
    EXPECT_LT(urgency_after({{1, 0}, {1, 0}, {1, 60}}), 1);
    EXPECT_EQ(urgency_after({{1, 1500}, {1, 1500}}), 0.3);
}

} // namespace
} // namespace cinque::master
