#include "core/puzzles/progress.hpp"
#include "tests/core/puzzles/sample_puzzles.hpp"

#include <cinque/random.hpp>

#include <gtest/gtest.h>

#include <cmath>

namespace cinque::test {
namespace {

class ThePuzzleProgress : public testing::Test {
protected:
    void record(std::size_t index, PuzzleResult result, Day day = some_day) {
        progress.record(puzzles[index], result, day);
    }
    [[nodiscard]] PuzzleId id(std::size_t index) const {
        return puzzle_id(puzzles[index].position);
    }

    std::vector<Puzzle> puzzles = sample_puzzles();
    PuzzleProgress progress;
};

TEST(APuzzleRating, MovesAsGlickosFormulaSays) {
    // At even odds, 1 / (1 / 200² + q² / 4) is 173.3², and the step is q times half of that.
    const PuzzleRating won = rating_after({1500, 200}, 1500, true);
    EXPECT_EQ(won.value, 1586);
    EXPECT_NEAR(won.deviation, 173.3, 0.05);
    EXPECT_EQ(rating_after({1500, 200}, 1500, false).value, 1414);
    EXPECT_EQ(rating_after({1500, 75}, 700, true).value, 1500);
    EXPECT_EQ(rating_after({400, 75}, 400, false).value, 400);
}

TEST(APuzzleRating, FindsAPersonsStrength) {
    for (const int strength : {700, 1300, 1900}) {
        Random random(1);
        PuzzleRating rating;
        for (int puzzle = 0; puzzle < 150; ++puzzle) {
            const double chance = 1 / (1 + std::pow(10, (rating.value - strength) / 400.0));
            rating = rating_after(rating, rating.value, random.fraction() < chance);
        }
        EXPECT_NEAR(rating.value, strength, 120);
    }
}

TEST_F(ThePuzzleProgress, RisesWithASolutionFallsWithAFailureAndStaysAfterAHint) {
    record(10, PuzzleResult::solved);
    const int risen = progress.rating.value;
    EXPECT_GT(risen, 750);
    record(11, PuzzleResult::solved_with_hint);
    EXPECT_EQ(progress.rating.value, risen);
    record(12, PuzzleResult::failed);
    EXPECT_LT(progress.rating.value, risen);
    EXPECT_EQ(progress.earlier_ratings, (std::vector{750, risen}));
    EXPECT_EQ(progress.solved, (std::set{id(10), id(11)}));
    EXPECT_EQ(progress.best_streak, 2);
    EXPECT_EQ(progress.streak, 0);
}

TEST_F(ThePuzzleProgress, IsNotChangedByGoingOverASolvedPuzzle) {
    record(10, PuzzleResult::solved);
    const PuzzleProgress before = progress;
    record(10, PuzzleResult::solved);
    record(10, PuzzleResult::shown);
    EXPECT_EQ(progress, before);
}

TEST_F(ThePuzzleProgress, BringsAFailureBackAfterFiveOthersOrOnAnotherDayUnrated) {
    record(0, PuzzleResult::failed);
    EXPECT_TRUE(progress.is_due(id(0), some_day + std::chrono::days(1)));
    for (std::size_t other = 1; other <= 5; ++other) {
        EXPECT_FALSE(progress.is_due(id(0), some_day));
        record(other, PuzzleResult::solved);
    }
    EXPECT_TRUE(progress.is_due(id(0), some_day));
    const PuzzleRating before = progress.rating;
    record(0, PuzzleResult::solved);
    EXPECT_EQ(progress.rating, before);
    EXPECT_TRUE(progress.failed.empty());
}

TEST_F(ThePuzzleProgress, CountsASecondTryAsSolvedAndStillBringsItBack) {
    record(0, PuzzleResult::failed);
    const PuzzleRating fallen = progress.rating;
    record(0, PuzzleResult::failed);
    record(0, PuzzleResult::solved);
    EXPECT_EQ(progress.rating, fallen);
    EXPECT_TRUE(progress.solved.contains(id(0)));
    EXPECT_TRUE(progress.failed.contains(id(0)));
}

TEST_F(ThePuzzleProgress, DoesNotCountAPuzzleWhoseSolutionWasJustSeen) {
    record(0, PuzzleResult::failed);
    record(0, PuzzleResult::shown);
    record(0, PuzzleResult::solved);
    EXPECT_TRUE(progress.is_spoiled(id(0), some_day));
    EXPECT_TRUE(progress.solved.empty());
    record(0, PuzzleResult::solved, some_day + std::chrono::days(1));
    EXPECT_EQ(progress.solved, std::set{id(0)});
}

TEST_F(ThePuzzleProgress, CountsTheDaysInARow) {
    const std::chrono::days day(1);
    progress.record_daily(some_day);
    progress.record_daily(some_day);
    progress.record_daily(some_day + day);
    EXPECT_EQ(progress.days_in_a_row(some_day + 2 * day), 2);
    EXPECT_EQ(progress.days_in_a_row(some_day + 3 * day), 0);
    progress.record_daily(some_day + 3 * day);
    EXPECT_EQ(progress.days_in_a_row(some_day + 3 * day), 1);
}

} // namespace
} // namespace cinque::test
