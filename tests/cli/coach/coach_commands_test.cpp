#include "tests/core/coach/games.hpp"
#include "tests/support/diagram.hpp"
#include "tests/support/run_program.hpp"
#include "tests/support/temporary_folder.hpp"

#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

namespace cinque::test {

using nlohmann::json;
using testing::HasSubstr;

TEST(SolveCommand, PrintsTheWinAndItsLine) {
    const std::string position(double_three_ready);
    EXPECT_EQ(run_cli({"solve", position}).output,
              "Black wins in 3 moves.\nWinning sequence: j8 j7 g8 f8 k8\n");
    const json result = json::parse(run_cli({"solve", position, "--json"}).output);
    EXPECT_EQ(result["win"], true);
    EXPECT_EQ(result["line"], json({"j8", "j7", "g8", "f8", "k8"}));
}

TEST(SolveCommand, TellsNoWinFromNotProvenAndSucceedsForBoth) {
    const ProgramRun none = run_cli({"solve", "h8", "--nodes", "5000"});
    EXPECT_EQ(none.exit_code, 0);
    EXPECT_EQ(none.output, "White has no win by threats.\n");
    const ProgramRun unknown = run_cli({"solve", "h8a1i8a15j9o1", "--nodes", "2"});
    EXPECT_EQ(unknown.exit_code, 0);
    EXPECT_THAT(unknown.output, HasSubstr("not proven"));
}

TEST(SolveCommand, FindsAWinThatNeedsAQuietMove) {
    // Black has no win by threats alone, but White's stones are far away.
    const json result = json::parse(run_cli({"solve", "h8a1i9a15", "--json"}).output);
    EXPECT_EQ(result["verdict"], "win");
    EXPECT_EQ(result["shortest"], false);
    Game game = game_of("h8a1i9a15");
    for (const json& move : result["line"]) {
        game.play(at(move.get<std::string>()));
    }
    EXPECT_EQ(game.result(), Result::black_wins);
}

TEST(SolveCommand, RefusesAFinishedGameAndAWrongLimit) {
    EXPECT_EQ(run_cli({"solve", std::string(ignored_three)}).exit_code, 1);
    EXPECT_EQ(run_cli({"solve", "h8", "--nodes", "0"}).exit_code, 2);
}

TEST(ReviewCommand, PrintsTheDecisiveMoveAndSavesItAsAComment) {
    const TemporaryFolder folder;
    write_file(folder / "game.txt", "h8 h9 i8 i9 j8 j9 a1 k9 l9 g9");
    const ProgramRun run = run_cli(
        {"review", "game.txt", "--nodes", "5000", "--json", "-o", "out.sgf"}, {}, folder.path());
    ASSERT_EQ(run.exit_code, 0) << run;
    const json review = json::parse(run.output);
    EXPECT_EQ(review["decisive_move"], 7);
    EXPECT_EQ(review["not_proven"], json::array());
    EXPECT_EQ(review["mistakes"].back()["proven"], true);
    EXPECT_EQ(review["turning_points"].back()["kind"], "missed_win");
    EXPECT_EQ(review["turning_points"].back()["wins_in"], 2);
    EXPECT_THAT(read_file(folder / "out.sgf", mebibyte), HasSubstr("C[You had a forced win"));
    EXPECT_THAT(run_cli({"review", "out.sgf", "--nodes", "5000"}, {}, folder.path()).output,
                testing::AllOf(testing::StartsWith("White won. The game turned at move 7"),
                               HasSubstr("Move 7, Black at a1: ")));
}

TEST(ReviewCommand, JudgesTheChoiceOfColourAndNoOpeningStone) {
    const TemporaryFolder folder;
    write_file(
        folder / "game.sgf",
        "(;GM[4]SZ[15]RU[freestyle]CQOR[swap2]PB[Anna]PW[Ben];B[hh];W[aa];B[ih];CQS[white];W[oo])");
    const json review = json::parse(
        run_cli({"review", "game.sgf", "--nodes", "5000", "--json"}, {}, folder.path()).output);
    EXPECT_EQ(review["mistakes"], json::array());
    ASSERT_EQ(review["choices"].size(), 1U);
    const json& choice = review["choices"][0];
    EXPECT_EQ(choice["by"], "responder");
    EXPECT_EQ(choice["grade"], "mistake");
    EXPECT_EQ(choice["better"], "black");
    EXPECT_THAT(choice["sentence"], testing::StartsWith("The second player took White."));
}

TEST(ReviewCommand, NeverReplacesACollectionWithOneOfItsGames) {
    const TemporaryFolder folder;
    const std::string games = "(;GM[4]SZ[15];B[hh])(;GM[4]SZ[15];B[aa])";
    write_file(folder / "two.sgf", games);
    EXPECT_EQ(run_cli({"review", "two.sgf", "-o", "two.sgf"}, {}, folder.path()).exit_code, 1);
    EXPECT_EQ(read_file(folder / "two.sgf", mebibyte), games);
    EXPECT_THAT(run_cli({"review", "two.sgf", "--game", "3"}, {}, folder.path()).errors,
                HasSubstr("only 2 games"));
}

TEST(MakePuzzlesCommand, PrintsAVersionedList) {
    EXPECT_THAT(
        run_cli({"make-puzzles", "--count", "1", "--black", "easy", "--white", "easy"}).output,
        testing::AllOf(testing::StartsWith("cinque-puzzles 2\n15 "), HasSubstr(" fours ")));
}

TEST(MakePuzzlesCommand, RefusesAnUnknownThemeAndNeverReplacesAnotherKindOfFile) {
    EXPECT_EQ(run_cli({"make-puzzles", "--themes", "fours,sixes"}).exit_code, 2);
    const TemporaryFolder folder;
    write_file(folder / "notes.txt", "my notes");
    EXPECT_THAT(run_cli({"make-puzzles", "-o", "notes.txt"}, {}, folder.path()).errors,
                HasSubstr("notes.txt is left untouched"));
    EXPECT_EQ(read_file(folder / "notes.txt", mebibyte), "my notes");
}

} // namespace cinque::test
