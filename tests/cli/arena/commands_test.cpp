#include "core/arena/folder/match_folder.hpp"
#include "core/arena/setup.hpp"
#include "core/openings/book.hpp"
#include "core/text/strings.hpp"
#include "tests/core/arena/without_times.hpp"
#include "tests/support/run_program.hpp"
#include "tests/support/temporary_folder.hpp"

#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

namespace cinque {
namespace {

using nlohmann::json;
using testing::HasSubstr;

class ArenaCommands : public testing::Test {
protected:
    // The words of `line`, in the test's folder.
    [[nodiscard]] test::ProgramRun run(std::string_view line) const {
        const std::vector<std::string_view> words = split(line, ' ');
        return test::run_cli({words.begin(), words.end()}, {}, folder.path());
    }

    [[nodiscard]] std::string text_of(std::string_view file) const {
        return read_file(folder / file, mebibyte);
    }

    const test::TemporaryFolder folder;
};

TEST_F(ArenaCommands, PerfectWinsWithBlackFromTheEmptyBoardAndSaysWhenThereIsAnOpening) {
    const test::ProgramRun proven = run("match perfect easy --games 2 --nodes 50 --openings none");
    EXPECT_THAT(proven.errors, testing::Not(HasSubstr("as Master"))) << proven;
    const json both = json::parse(
        run("match perfect perfect --games 2 --nodes 50 --openings none --json").output);
    EXPECT_EQ(both.at("black_wins"), 2);
    EXPECT_THAT(run("match perfect easy --games 2 --nodes 50").errors,
                HasSubstr("After an opening Perfect plays as Master."));
}

TEST_F(ArenaCommands, MatchPrintsOneObjectWithThePlayersInTheirOrder) {
    const test::ProgramRun match =
        run("match easy medium easy,name==Twin --games 4 --json --csv table.csv");
    ASSERT_EQ(match.exit_code, 0) << match;
    const json report = json::parse(match.output);
    EXPECT_EQ(report.at("games"), 12);
    EXPECT_EQ(report.at("black_wins").get<int>() + report.at("white_wins").get<int>() +
                  report.at("draws").get<int>(),
              12);
    std::vector<std::string> names;
    for (const json& player : report.at("players")) {
        names.push_back(player.at("name").get<std::string>());
        EXPECT_EQ(player.at("wins").get<int>() + player.at("draws").get<int>() +
                      player.at("losses").get<int>(),
                  8);
        EXPECT_EQ(player.at("forfeits"), 0);
    }
    EXPECT_THAT(names, testing::ElementsAre("Easy", "Medium", "=Twin"));
    EXPECT_THAT(text_of("table.csv"), HasSubstr("\n\"'=Twin\",8,"));
    EXPECT_THAT(match.errors, testing::Not(HasSubstr("\r")));
}

TEST_F(ArenaCommands, MatchPlaysAUsersBookInOrderAndWarnsOfRepeats) {
    write_file(folder / "book.txt", "a1o15\n0,0\n");
    ASSERT_EQ(run("match easy medium --games 4 --openings book.txt --out out").exit_code, 0);
    const std::vector<std::string> starts{"RO[1]\n;B[ao];W[oa]", "RO[2]\n;B[ao];W[oa]",
                                          "RO[3]\n;B[hh]", "RO[4]\n;B[hh]"};
    for (const std::string& start : starts) {
        EXPECT_THAT(text_of("out/games.sgf"), HasSubstr(start));
    }
    write_file(folder / "won.txt", "a1b1a2b2a3b3a4b4\n");
    EXPECT_THAT(run("match easy medium --games 6 --openings won.txt").errors,
                HasSubstr("4 of the 6 games repeat"));
}

TEST_F(ArenaCommands, WrongCallsExitWithTwoAndLeaveNoFolder) {
    for (const std::string call :
         {"easy", "easy nobody", "easy easy --games 0", "easy easy --shard 0/2",
          "easy easy --shard 3/2", "easy easy --shard 2", "easy easy --sprt 5,5",
          "easy easy --sprt 0,x", "easy easy easy --sprt 0,5", "easy easy --time-odds 1",
          "easy easy --time-odds 1,0", "easy easy --time-odds 1,x", "easy easy --memory 70X",
          "easy easy --increment 5"}) {
        const test::ProgramRun match = run("match " + call + " --out out");
        EXPECT_EQ(match.exit_code, 2) << call << '\n' << match;
    }
    EXPECT_EQ(run("match easy easy --openings absent.txt --out out").exit_code, 1);
    EXPECT_FALSE(exists(folder / "out"));
}

TEST_F(ArenaCommands, MergeGivesTheSingleRunOrNamesWhatIsMissing) {
    const std::string match = "match easy medium --games 6 --json";
    EXPECT_EQ(run(match + " --shard 1/2 --out 1").exit_code, 0);
    EXPECT_EQ(run(match + " --shard 2/2 --out 2").exit_code, 0);
    EXPECT_EQ(test::json_without_times(run("merge 2 1 --json").output),
              test::json_without_times(run(match).output));

    const test::ProgramRun lacking = run("merge 1 --out whole");
    EXPECT_EQ(lacking.exit_code, 1);
    EXPECT_THAT(lacking.errors, HasSubstr("Shard 2/2 is missing."));
    EXPECT_FALSE(exists(folder / "whole"));
    EXPECT_EQ(json::parse(run("merge 1 1 --partial --json").output).at("games"), 4);
}

TEST_F(ArenaCommands, TheEquivalentCommandGoesOnWithTheSameMatch) {
    ASSERT_EQ(run("match easy,name=New medium --gauntlet --games 2 --size 9 --rule standard "
                  "--move-time 60000 --game-time 600000 --increment 5 --nodes 99 --memory 9000000 "
                  "--openings none --seed 18446744073709551615 --sprt -1.5,4,0.1,0.02 "
                  "--time-margin 7000 --time-odds 0.5,3 --title Mine --out out")
                  .exit_code,
              0);
    const test::ProgramRun again =
        test::run_cli(match_arguments(setup_from_folder(folder / "out", Catalogue::shipped())));
    EXPECT_EQ(again.exit_code, 0) << again;
    EXPECT_THAT(again.errors, HasSubstr("already has 2 games"));
}

TEST_F(ArenaCommands, OpeningsWritesTheSameBookInEitherNotation) {
    const std::string openings = "openings --player medium --count 3 --trials 2 --size 12";
    ASSERT_EQ(run(openings + " --offsets -o book.txt").exit_code, 0);
    const Book book = read_book(folder / "book.txt", 12, Rule::freestyle);
    EXPECT_EQ(book.size(), 3U);
    EXPECT_EQ(book, parse_book(run(openings).output, "output", 12, Rule::freestyle));
}

} // namespace
} // namespace cinque
