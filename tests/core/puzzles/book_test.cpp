#include "core/puzzles/puzzle_book.hpp"
#include "core/puzzles/puzzle_words.hpp"
#include "core/puzzles/selection.hpp"
#include "core/text/error.hpp"
#include "tests/core/puzzles/sample_puzzles.hpp"
#include "tests/support/diagram.hpp"
#include "tests/support/temporary_folder.hpp"

#include <gmock/gmock.h>

#include <set>

namespace cinque::test {
namespace {

class APuzzleBook : public testing::Test {
protected:
    [[nodiscard]] PuzzleBook reopened() const { return {file, save_at_once, sample_puzzles()}; }

    // As the window does.
    std::size_t set_next(const PuzzleFilter& filter = {}) {
        return earlier.emplace_back(next_puzzle(book, filter, earlier, some_day).value());
    }
    [[nodiscard]] const Puzzle& puzzle(std::size_t index) const {
        return book.entries().at(index).puzzle;
    }

    TemporaryFolder folder;
    Path file = folder / "puzzles.json";
    PuzzleBook book = reopened();
    std::vector<std::size_t> earlier;
    Position open_three = game_of("h8 a1 i8 a3 j8 a5").position();
};

TEST_F(APuzzleBook, RemembersAllOfTheProgress) {
    book.record(10, PuzzleResult::solved, some_day);
    book.record(21, PuzzleResult::shown, some_day);
    book.record(32, PuzzleResult::solved, some_day);
    book.record_daily(some_day);
    EXPECT_EQ(reopened().progress(), book.progress());
    EXPECT_EQ(book.progress().solved.size(), 2U);
}

TEST_F(APuzzleBook, LosesNoResultOfAnotherWindow) {
    PuzzleBook other = reopened();
    book.record(0, PuzzleResult::solved, some_day);
    other.record(1, PuzzleResult::solved, some_day);
    EXPECT_EQ(reopened().progress().solved.size(), 2U);
}

TEST_F(APuzzleBook, GainsAMissedWinOnceAndKeepsItThroughAReset) {
    EXPECT_TRUE(book.add_missed_win(open_three, {at("g8"), at("f8"), at("k8")}, 2));
    EXPECT_FALSE(book.add_missed_win(open_three, {at("k8"), at("l8"), at("g8")}, 2));
    book.record(0, PuzzleResult::solved, some_day);
    book.reset_progress();

    const PuzzleBook later = reopened();
    EXPECT_EQ(later.progress(), PuzzleProgress());
    const Puzzle& own = later.entries().back().puzzle;
    EXPECT_EQ(own.position.board(), open_three.board());
    EXPECT_EQ(own.solution.at(0), at("g8"));
    EXPECT_EQ(render(puzzle_task(own)), "Black to play and win in 2 moves.");
}

TEST_F(APuzzleBook, KeepsTheSolvedPuzzlesAndMissedWinsOfTheFirstRelease) {
    write_file(file, R"({"version": 1, "solved": ["3626064676588900622"], "missed": [
        {"size": 15, "rule": "freestyle", "to_move": "black", "moves": 2,
         "black": "h8i8j8", "white": "a1a3a5"}]})");
    reopened().record(0, PuzzleResult::solved, some_day);

    const PuzzleBook later = reopened();
    EXPECT_THAT(later.progress().solved,
                testing::UnorderedElementsAre("3626064676588900622", later.entries()[0].id));
    EXPECT_EQ(later.entries().back().puzzle.position.board(), open_three.board());
    EXPECT_EQ(puzzle_id(game_of("g6k10f9j10g8i10h10h7f8j9g9h11").position()),
              "3626064676588900622");
}

TEST_F(APuzzleBook, SetsADamagedFileAsideAndLeavesANewerOneAlone) {
    for (const std::string damage :
         {R"("missed": [{"size": 15, "rule": "standard", "black": "z9"}])",
          R"("missed": [{"size": 99, "rule": "standard"}])", R"("missed": [{"size": "large"}])",
          R"("rating": 1e300)", R"("deviation": 0)", R"("failed": {"1": {"day": -1}})"}) {
        write_file(file, R"({"version": 1, )" + damage + "}");
        EXPECT_TRUE(reopened().problem()) << damage;
        EXPECT_FALSE(std::filesystem::exists(file));
    }

    write_file(file, R"({"version": 2})");
    PuzzleBook older = reopened();
    EXPECT_TRUE(older.problem());
    EXPECT_THROW(older.record(0, PuzzleResult::solved, some_day), Error);
    EXPECT_EQ(read_file(file, mebibyte), R"({"version": 2})");
}

TEST_F(APuzzleBook, SetsPuzzlesThatFollowTheRatingAndNoneTwice) {
    for (int count = 0; count < 12; ++count) {
        const std::size_t index = set_next();
        EXPECT_NEAR(puzzle_rating(puzzle(index)), book.progress().rating.value, 250);
        book.record(index, PuzzleResult::solved, some_day);
    }
    EXPECT_GT(puzzle(earlier.back()).difficulty(), puzzle(earlier.front()).difficulty() + 2);
    EXPECT_EQ(std::set(earlier.begin(), earlier.end()).size(), earlier.size());
}

TEST_F(APuzzleBook, SetsAFailedPuzzleAgainAfterFiveOthers) {
    const std::size_t failed = set_next();
    book.record(failed, PuzzleResult::failed, some_day);
    for (int count = 0; count < 5; ++count) {
        EXPECT_NE(set_next(), failed);
        book.record(earlier.back(), PuzzleResult::solved, some_day);
    }
    EXPECT_EQ(set_next(), failed);
    EXPECT_NE(set_next(), failed);
    EXPECT_NE(set_next(), failed);
}

TEST_F(APuzzleBook, GoesRoundThePuzzlesOfAFilter) {
    const PuzzleFilter filter{PuzzleTheme::quiet, Rule::standard};
    for (int count = 0; count < 11; ++count) {
        const Puzzle& next = puzzle(set_next(filter));
        EXPECT_EQ(next.theme, PuzzleTheme::quiet);
        EXPECT_EQ(next.position.rule(), Rule::standard);
    }
    EXPECT_EQ(std::set(earlier.begin(), earlier.end()).size(), 11U);
    EXPECT_EQ(set_next(filter), earlier.front());
    EXPECT_EQ(next_puzzle(book, {PuzzleTheme::missed_win}, {}, some_day), std::nullopt);
}

TEST_F(APuzzleBook, SetsANewMissedWinFirst) {
    book.add_missed_win(open_three, {}, 2);
    EXPECT_EQ(puzzle(set_next()).theme, PuzzleTheme::missed_win);
}

TEST_F(APuzzleBook, HasAnotherPuzzleForEachDayWhateverTheUserHasDone) {
    std::set<std::size_t> month;
    for (int day = 0; day < 31; ++day) {
        month.insert(puzzle_of_the_day(book, some_day + std::chrono::days(day)));
    }
    EXPECT_EQ(month.size(), 31U);

    const std::size_t daily = puzzle_of_the_day(book, some_day);
    book.record(daily, PuzzleResult::solved, some_day);
    book.add_missed_win(open_three, {}, 2);
    EXPECT_EQ(puzzle_of_the_day(book, some_day), daily);
}

} // namespace
} // namespace cinque::test
