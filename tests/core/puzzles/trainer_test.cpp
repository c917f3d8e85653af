#include "core/game/notation.hpp"
#include "core/puzzles/puzzle_trainer.hpp"
#include "tests/core/puzzles/sample_puzzles.hpp"
#include "tests/support/diagram.hpp"
#include "tests/support/manual_executor.hpp"
#include "tests/support/temporary_folder.hpp"

#include <gtest/gtest.h>

namespace cinque::test {
namespace {

// The book's one puzzle is to fill the gap of an open three at j8, before White uses its own.
class APuzzleTrainer : public testing::Test {
protected:
    APuzzleTrainer() { trainer.resume(); }

    void play(std::string_view moves) {
        for (const Point point : parse_points(moves)) {
            exercise.play(point);
            executor.pass({});
        }
    }
    void hint() {
        exercise.request_hint();
        executor.pass({});
    }
    void show_solution() {
        exercise.show_solution();
        executor.pass({});
    }

    TemporaryFolder folder;
    PuzzleBook book{folder / "puzzles.json", save_at_once,
                    std::vector{Puzzle{game_of("h8 c3 i8 d3 k8 e3").position(), PuzzleTheme::fours,
                                       2, parse_points("j8 g8 l8"), LevelSet().set() << 2}}};
    const PuzzleProgress& progress = book.progress();
    ManualExecutor executor;
    Exercise exercise{executor, std::make_shared<Judge>()};
    Day today = some_day;
    PuzzleTrainer trainer{book, exercise, [this] { return today; }};
};

TEST_F(APuzzleTrainer, RaisesTheRatingOnceAtTheFive) {
    play("j8");
    EXPECT_FALSE(trainer.result());
    play("l8");
    EXPECT_GT(trainer.rating_change(), 0);
    EXPECT_EQ(progress.rating.value, 750 + trainer.rating_change());

    const PuzzleProgress solved = progress;
    exercise.restart();
    play("a15");
    show_solution();
    EXPECT_EQ(progress, solved);
}

TEST_F(APuzzleTrainer, LowersItAtTheFirstWrongMoveAndStillLetsThePuzzleBeSolved) {
    play("a15");
    const int change = trainer.rating_change();
    EXPECT_LT(change, 0);
    exercise.take_back();
    play("j8 l8");
    EXPECT_EQ(trainer.rating_change(), change);
    EXPECT_EQ(progress.solved.size(), 1U);
    EXPECT_TRUE(trainer.comes_back());
}

TEST_F(APuzzleTrainer, KnowsWhatALookAtTheMoveWouldCost) {
    hint();
    EXPECT_TRUE(trainer.is_rated());
    play("a15");
    EXPECT_FALSE(trainer.is_rated());
    EXPECT_TRUE(trainer.is_at_stake());
    show_solution();
    EXPECT_FALSE(trainer.is_at_stake());
}

TEST_F(APuzzleTrainer, CountsAPuzzleAfterTheFirstHintButNotAfterTheSecond) {
    hint();
    play("j8 l8");
    EXPECT_EQ(trainer.result(), PuzzleResult::solved_with_hint);
    EXPECT_EQ(trainer.rating_change(), 0);

    trainer.reset_progress();
    hint();
    hint();
    play("j8 l8");
    EXPECT_EQ(trainer.result(), PuzzleResult::shown);
    EXPECT_TRUE(progress.solved.empty());
}

TEST_F(APuzzleTrainer, DoesNotCountASolutionThatIsCopiedUntilThePuzzleComesBack) {
    show_solution();
    exercise.restart();
    play("j8 l8");
    trainer.set_daily();
    play("j8 l8");
    EXPECT_TRUE(progress.solved.empty());
    EXPECT_EQ(progress.days_in_a_row(today), 0);

    ++today;
    trainer.set_daily();
    play("j8 l8");
    EXPECT_EQ(progress.solved.size(), 1U);
    EXPECT_EQ(progress.days_in_a_row(today), 1);
}

TEST_F(APuzzleTrainer, KeepsAnUnfinishedPuzzleAndRefusesAFilterThatLeavesNone) {
    play("j8");
    exercise.stop();
    trainer.resume();
    trainer.set_filter({PuzzleTheme::quiet});
    EXPECT_FALSE(trainer.filter().theme);
    EXPECT_EQ(format_points(exercise.game().played()), "j8g8");
}

} // namespace
} // namespace cinque::test
