#include "tests/support/run_program.hpp"
#include "tests/support/temporary_folder.hpp"

#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

namespace cinque::test {
namespace {

using testing::HasSubstr;

constexpr const char* explored_games =
    "(;RE[B+R];B[hh];W[ig])(;RE[W+R];B[hh];W[gi])(;RE[0];B[hh];W[hg])(;B[hh])(;SZ[20];B[jj])";

TEST(Explore, PrintsEachMoveWithItsResults) {
    const auto run = run_cli({"explore", "h8", "-"}, explored_games);
    EXPECT_EQ(run.exit_code, 0);
    EXPECT_EQ(run.output, "4 games reached this position.\n"
                          "Mirrored moves count as one.\n\n"
                          "Move    Games  Black wins    Draws  White wins\n"
                          "i9          2           1        0           1\n"
                          "h9          1           0        1           0\n");
    EXPECT_EQ(run.errors, "1 game is on 20×20, and counts only with --size 20.\n");
}

TEST(Explore, PrintsJsonForTheEmptyBoardOfAnySize) {
    const auto run = run_cli({"explore", "", "-", "--size", "20", "--json"}, explored_games);
    EXPECT_EQ(nlohmann::json::parse(run.output), nlohmann::json::parse(R"({
        "version": 1, "games": 1, "black_wins": 0, "draws": 0, "white_wins": 0, "variations": 0,
        "moves": [{"move": "j11", "games": 1, "black_wins": 0, "draws": 0, "white_wins": 0,
                   "variations": 0}]})"));
}

TEST(Explore, ReadsAMatchsFolder) {
    const TemporaryFolder folder;
    ASSERT_EQ(
        run_cli({"match", "easy", "easy", "--games", "2", "--out", "league"}, "", folder.path())
            .exit_code,
        0);
    const auto run = run_cli({"explore", "", "league"}, "", folder.path());
    EXPECT_THAT(run.output, HasSubstr("2 games reached this position."));
    EXPECT_EQ(run.errors, "");
}

TEST(Explore, CountsWhatItCanReadAndFailsForTheRest) {
    const auto run = run_cli({"explore", "h8", "absent.sgf", "-"}, explored_games);
    EXPECT_EQ(run.exit_code, 1);
    EXPECT_THAT(run.output, HasSubstr("4 games"));
    EXPECT_THAT(run.errors, HasSubstr("Cannot read absent.sgf"));
    EXPECT_EQ(run_cli({"explore", "h8", "absent.sgf"}).output, "");
    EXPECT_THAT(run_cli({"explore", "h8h8", "-"}).errors, HasSubstr("Move 2:"));
    EXPECT_EQ(run_cli({"explore", "h8"}).exit_code, 2);
}

} // namespace
} // namespace cinque::test
