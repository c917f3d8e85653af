#include "core/system/folders.hpp"
#include "tests/support/run_program.hpp"
#include "tests/support/temporary_folder.hpp"

#include <gmock/gmock.h>

namespace cinque::test {
namespace {

using testing::HasSubstr;

TEST(Convert, ReadsStandardInputAndPrintsALineForEachGame) {
    const auto run = run_cli({"convert", "-", "--to", "pos"}, "(;B[hh];W[ig])(;B[aa])");
    EXPECT_EQ(run.exit_code, 0);
    EXPECT_EQ(run.output, "h8i9\na15\n");
    EXPECT_EQ(run.errors, "");
}

TEST(Convert, GivesTextItsSizeAndRule) {
    EXPECT_EQ(run_cli({"convert", "-", "--to", "psq", "--size", "20"}, "A20").output,
              "Piskvorky 20x20, 0:0, 0\n1,1,0\n0\n");
    EXPECT_THAT(run_cli({"convert", "-", "--to", "sgf", "--rule", "standard"}, "h8").output,
                HasSubstr("SZ[15]RU[standard]\n;B[hh])"));
    EXPECT_THAT(run_cli({"convert", "-", "--to", "pos", "--size", "9"}, "j10").errors,
                HasSubstr("Line 1: j10 is off the 9×9 board."));
}

TEST(Convert, WritesAFileAndSaysOnceWhatItDrops) {
    const TemporaryFolder folder;
    write_file(folder / "in", "(;B[hh]C[One])(;B[aa]C[Two])");
    const auto run =
        run_cli({"convert", to_utf8(folder / "in"), "--to", "pos", "-o", to_utf8(folder / "out")});
    EXPECT_EQ(run.output, "");
    EXPECT_EQ(run.errors, "Note: Comments are dropped.\n");
    EXPECT_EQ(read_file(folder / "out", mebibyte), "h8\na15\n");
}

TEST(Convert, WritesTheGoodGamesAndFailsForTheBad) {
    const auto run = run_cli({"convert", "-", "--to", "pos"}, "(;B[hh])\n(;SZ[9:13])\n(;B[aa])");
    EXPECT_EQ(run.exit_code, 1);
    EXPECT_EQ(run.output, "h8\na15\n");
    EXPECT_THAT(run.errors, HasSubstr("Line 2: The board is oblong"));
}

TEST(Convert, NeverReplacesAFileWithAPartOfItself) {
    const TemporaryFolder folder;
    const std::string file = to_utf8(folder / "games.sgf");
    write_file(to_path(file), "(;B[hh])(;B[zz])");
    EXPECT_EQ(run_cli({"convert", file, "--to", "sgf", "-o", file}).exit_code, 1);
    EXPECT_EQ(read_file(to_path(file), mebibyte), "(;B[hh])(;B[zz])");
}

TEST(Convert, NeverReplacesAFileWithSkippedMovesOrUnreadText) {
    const TemporaryFolder folder;
    const std::string file = to_utf8(folder / "game.sgf");
    for (const std::string text : {"(;B[hh]);W[ii]", "(;B[hh]);W[ii])",
                                   "(;PB[Gr\xF6\xDF"
                                   "e];B[hh])"}) {
        write_file(to_path(file), text);
        const auto run = run_cli({"convert", file, "--to", "sgf", "-o", file});
        EXPECT_EQ(run.exit_code, 1);
        EXPECT_THAT(run.errors, testing::AllOf(HasSubstr("Note: "), HasSubstr("not overwritten")));
        EXPECT_EQ(read_file(to_path(file), mebibyte), text);
    }
    EXPECT_EQ(run_cli({"convert", file, "--to", "sgf", "-o", file, "--charset", "latin1"}).errors,
              "");
    EXPECT_THAT(read_file(to_path(file), mebibyte), HasSubstr("PB[Größe]"));
}

TEST(Convert, KeepsTextBetweenGamesInPlaceAndElseSaysThatItIsDropped) {
    const TemporaryFolder folder;
    const std::string file = to_utf8(folder / "games.sgf");
    write_file(to_path(file), "Club night\r\n(;B[hh])\r\nRound two\r\n(;B[aa]) The end");
    EXPECT_EQ(run_cli({"convert", file, "--to", "sgf", "-o", file}).errors, "");
    EXPECT_THAT(read_file(to_path(file), mebibyte),
                testing::AllOf(testing::StartsWith("Club night\n(;FF[4]"),
                               HasSubstr(";B[hh])\nRound two\n(;FF[4]"),
                               testing::EndsWith(";B[aa])\nThe end\n")));
    const auto run = run_cli({"convert", file, "--to", "pos"});
    EXPECT_EQ(run.output, "h8\na15\n");
    EXPECT_EQ(run.errors, "Note: Text outside the games is dropped.\n");
}

TEST(Convert, OffersTheChoiceOfCharacterSet) {
    const auto run = run_cli({"convert", "-", "--to", "sgf"}, "(;PB[Jos\xE9];B[hh])");
    EXPECT_EQ(run.exit_code, 0);
    EXPECT_THAT(run.errors, HasSubstr("--charset"));
    const auto unknown = run_cli({"convert", "-", "--to", "sgf", "--charset", "runes"});
    EXPECT_EQ(unknown.exit_code, 2);
    EXPECT_THAT(unknown.errors, HasSubstr("Shift_JIS"));
}

TEST(Convert, ReportsSkippedMovesWhicheverGameIsChosen) {
    const auto run = run_cli({"convert", "-", "--to", "pos", "--game", "2"},
                             "(;B[hh])\nB[gg];W[ii]\n(;GM[4];B[aa])");
    EXPECT_EQ(run.output, "a15\n");
    EXPECT_THAT(run.errors, HasSubstr("Line 2: Moves stand outside any game"));
}

TEST(Convert, PsqTakesOneChosenGame) {
    const std::string games = "(;B[hh])(;B[aa])";
    const auto all = run_cli({"convert", "-", "--to", "psq"}, games);
    EXPECT_EQ(all.exit_code, 1);
    EXPECT_THAT(all.errors, HasSubstr("--game N"));
    EXPECT_THAT(run_cli({"convert", "-", "--to", "psq", "--game", "2"}, games).output,
                HasSubstr("\n1,1,0\n"));
    EXPECT_THAT(run_cli({"convert", "-", "--to", "psq", "--game", "3"}, games).errors,
                HasSubstr("only 2 games"));
}

TEST(Convert, RunningOutOfMemoryIsAnErrorThatNamesTheFile) {
    const auto with_little_memory = [](const std::string& command, const std::string& file) {
        return run_program({"/bin/sh",
                            {"-c", "ulimit -v 150000 && exec \"$0\" " + command + " \"$1\"",
                             to_utf8(program_folder() / "cinque-cli"), file}});
    };
    if (!std::filesystem::exists("/proc/self/limits") ||
        !std::filesystem::exists(program_folder() / "cinque-cli") ||
        with_little_memory("convert", "--help").exit_code != 0) {
        GTEST_SKIP() << "It takes Linux's limit on memory, which no sanitizer runs under";
    }
    const TemporaryFolder folder;
    write_file(folder / "huge.sgf", "(;B[hh])");
    std::filesystem::resize_file(folder / "huge.sgf", 200 * mebibyte);
    for (const char* command : {"convert --to pos", "review"}) {
        const auto run = with_little_memory(command, to_utf8(folder / "huge.sgf"));
        EXPECT_EQ(run.exit_code, 1);
        EXPECT_THAT(run.errors, testing::ContainsRegex("not enough memory for .*huge.sgf"));
    }
}

TEST(Convert, TellsAWrongCallFromAFailure) {
    EXPECT_EQ(run_cli({"convert", "-", "--to", "pdf"}).exit_code, 2);
    EXPECT_EQ(run_cli({"convert", "absent.sgf", "--to", "pos"}).exit_code, 1);
}

} // namespace
} // namespace cinque::test
