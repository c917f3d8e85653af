#include "core/coach/attempt.hpp"
#include "core/coach/puzzle_book.hpp"
#include "core/coach/puzzle_maker.hpp"
#include "core/players/catalogue.hpp"
#include "core/players/make_player.hpp"
#include "core/text/error.hpp"
#include "tests/core/coach/games.hpp"
#include "tests/sdk/brute_force.hpp"
#include "tests/support/diagram.hpp"
#include "tests/support/scale.hpp"
#include "tests/support/temporary_folder.hpp"

#include <gmock/gmock.h>

#include <set>

namespace cinque::test {

TEST(Puzzles, AtLeast200AreShippedEasiestFirstAndNoTwoAlike) {
    const std::vector<Puzzle> puzzles = shipped_puzzles();
    std::set<std::string> ids;
    for (const Puzzle& puzzle : puzzles) {
        ids.insert(puzzle_id(puzzle.position));
        EXPECT_EQ(puzzle.position.to_move(), Stone::black);
    }
    ASSERT_GE(ids.size(), 200U);
    EXPECT_EQ(ids.size(), puzzles.size());
    EXPECT_TRUE(std::ranges::is_sorted(puzzles, {}, &Puzzle::moves));
    EXPECT_EQ(render(puzzle_task(puzzles.front())), "Black to play and win in 2 moves.");
}

TEST(Puzzles, EachShippedOneHasTheShortestWinThatItsGradeSays) {
    for (const Puzzle& puzzle : shipped_puzzles()) {
        const Solution win = solve(puzzle.position);
        EXPECT_TRUE(win.shortest);
        EXPECT_EQ(win.moves, puzzle.moves);
    }
}

TEST(Puzzles, TheyHoldAgainstEveryDefenceAndTheComputerPutsUpTheLongest) {
    const std::vector<Puzzle> puzzles = shipped_puzzles();
    const std::size_t count = std::min(static_cast<std::size_t>(scaled(12)), puzzles.size());
    for (std::size_t sample = 0; sample < count; ++sample) {
        const Puzzle& puzzle = puzzles[sample * puzzles.size() / count];
        SCOPED_TRACE(sample);
        EXPECT_EQ(escape_from(puzzle.position, puzzle.moves), "");
        Game game(puzzle.position);
        while (!game.is_over()) {
            const Point move = solve(game.position()).line.at(0);
            const Attempt attempt = try_to_win(game.position(), move);
            ASSERT_EQ(attempt.success, Success::yes);
            game.play(move);
            if (attempt.reply) {
                game.play(*attempt.reply);
            }
        }
        EXPECT_EQ(static_cast<int>(game.moves().size()), 2 * puzzle.moves - 1);
    }
}

TEST(Puzzles, MirrorsAndRotationsShareAnId) {
    const auto id = [](std::string_view moves) { return puzzle_id(game_of(moves).position()); };
    EXPECT_EQ(id("a2 c3"), id("o2 m3"));
    EXPECT_EQ(id("a2 c3"), id("n1 m3"));
    EXPECT_NE(id("a2 c3"), id("c3 a2"));
}

TEST(Puzzles, TheMakerSharesThemOutAmongTheGradesAndTheirFileReadsBack) {
    const auto medium = make_player(resolve_player("medium"));
    const std::vector<Puzzle> puzzles = make_puzzles(*medium, *medium, {.count = 3, .longest = 4});
    ASSERT_EQ(puzzles.size(), 3U);
    int grade = 2;
    for (const Puzzle& puzzle : puzzles) {
        EXPECT_EQ(puzzle.moves, grade++);
        EXPECT_EQ(escape_from(puzzle.position, puzzle.moves), "");
    }
    EXPECT_EQ(parse_puzzles(format_puzzles(puzzles)), puzzles);
    EXPECT_THROW(parse_puzzles("cinque-puzzles 2\n"), Error);
    EXPECT_THROW(parse_puzzles("cinque-puzzles 1\n15 freestyle 2 h8h8\n"), Error);
}

TEST(PuzzleBook, RemembersProgressAlsoFromTwoWindows) {
    const TemporaryFolder folder;
    PuzzleBook one(folder / "puzzles.json");
    PuzzleBook other(folder / "puzzles.json");
    one.mark_solved(0);
    other.mark_solved(1);
    PuzzleBook later(folder / "puzzles.json");
    EXPECT_EQ(later.solved_count(), 2U);
    EXPECT_EQ(later.next_unsolved(), 2U);
    later.reset_progress();
    EXPECT_EQ(PuzzleBook(folder / "puzzles.json").solved_count(), 0U);
}

TEST(PuzzleBook, GainsTheUsersOwnMissedWinsOnce) {
    const TemporaryFolder folder;
    Game game = game_of(missed_open_four);
    const Review review = review_game(game);
    PuzzleBook book(folder / "puzzles.json");
    EXPECT_EQ(book.add_missed_wins(game, review, Stone::white), 0U);
    EXPECT_EQ(book.add_missed_wins(game, review, Stone::black), 1U);
    EXPECT_EQ(book.add_missed_wins(game, review, Stone::black), 0U);

    const Puzzle own = PuzzleBook(folder / "puzzles.json").puzzles().back();
    game.go_to(6);
    EXPECT_TRUE(own.missed);
    EXPECT_EQ(own.position.board(), game.board());
    EXPECT_EQ(render(puzzle_task(own)), "Black to play and win in 2 moves.");
}

TEST(PuzzleBook, SetsADamagedFileAsideAndLeavesANewerOneAlone) {
    const TemporaryFolder folder;
    const Path file = folder / "puzzles.json";
    for (const std::string puzzle :
         {R"("size": 15, "rule": "standard", "black": "z9")", R"("size": 99, "rule": "standard")",
          R"("size": 15, "rule": "renju")", R"("size": "large")"}) {
        write_file(file, R"({"version": 1, "missed": [{)" + puzzle + "}]}");
        EXPECT_TRUE(PuzzleBook(file).problem()) << puzzle;
        EXPECT_FALSE(std::filesystem::exists(file));
    }

    write_file(file, R"({"version": 2})");
    PuzzleBook book(file);
    EXPECT_TRUE(book.problem());
    EXPECT_THROW(book.mark_solved(0), Error);
    EXPECT_EQ(read_file(file, mebibyte), R"({"version": 2})");
}

} // namespace cinque::test
