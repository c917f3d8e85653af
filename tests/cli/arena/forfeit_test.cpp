#include "core/system/folders.hpp"
#include "core/system/process/command_line.hpp"
#include "tests/core/arena/without_times.hpp"
#include "tests/fixtures/fixtures.hpp"
#include "tests/support/run_program.hpp"
#include "tests/support/temporary_folder.hpp"

#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

namespace cinque {
namespace {

using nlohmann::json;
using testing::HasSubstr;

class Forfeits : public testing::Test {
protected:
    [[nodiscard]] test::ProgramRun match_of(const std::string& player,
                                            std::vector<std::string> arguments = {}) const {
        arguments.insert(arguments.begin(),
                         {"match", player, "medium", "--games", "2", "--json", "--out", "out"});
        return test::run_cli(arguments, {}, folder.path());
    }

    void expect_two_by(const std::string& cause, const test::ProgramRun& match) const {
        ASSERT_EQ(match.exit_code, 0) << match;
        const json report = json::parse(match.output);
        const json& loser = report.at("players").at(0);
        EXPECT_EQ(loser.at("losses"), 2);
        EXPECT_EQ(loser.at("forfeits"), 2);
        EXPECT_EQ(loser.at("forfeits_by_cause").at(cause), 2) << match;
        EXPECT_EQ(report.at("players").at(1).at("wins"), 2);
        EXPECT_EQ(test::run_cli({"merge", "out", "--json"}, {}, folder.path()).output,
                  match.output);
    }

    [[nodiscard]] std::string text_of(std::string_view file) const {
        return read_file(folder / "out" / file, mebibyte);
    }

    const test::TemporaryFolder folder;
};

TEST_F(Forfeits, ACrashIsALossWithItsLogAndACommandThatRepeatsIt) {
    const test::ProgramRun match = match_of(test::fixture_plugin("crash"));
    expect_two_by("crash", match);
    EXPECT_THAT(text_of("games.sgf"), HasSubstr("RE[W+F"));
    EXPECT_THAT(text_of("forfeits.log"), HasSubstr("last words"));

    const std::size_t start = match.errors.find("move ", match.errors.find("To repeat it"));
    ASSERT_NE(start, std::string::npos) << match;
    const test::ProgramRun again = test::run_cli(
        split_command_line(match.errors.substr(start, match.errors.find('\n', start) - start)));
    EXPECT_EQ(again.exit_code, 1);
    EXPECT_THAT(again.errors, HasSubstr("crash"));
}

TEST_F(Forfeits, TheCommandReplaysTheGameOnlyIfTheFaultDependsOnEarlierMoves) {
    const auto command_of = [this](const std::string& player) {
        std::filesystem::remove_all(folder / "out");
        const std::string errors = match_of(player).errors;
        const std::size_t start = errors.find("move ", errors.find("To repeat it"));
        return errors.substr(start, errors.find('\n', start) - start);
    };
    const std::string replaying = command_of(test::fixture_plugin("tiring"));
    EXPECT_THAT(test::run_cli(split_command_line(replaying)).errors, HasSubstr("failed: tired"));
    const std::string plain = replaying.substr(0, replaying.find(" --replay"));
    EXPECT_EQ(test::run_cli(split_command_line(plain)).exit_code, 0);

    const std::string late = test::fixture_plugin("throw") + ",after=9";
    EXPECT_THAT(command_of(late), testing::Not(HasSubstr("--replay")));
}

TEST_F(Forfeits, AnIllegalMoveOfAnEngineIsALoss) {
    expect_two_by("illegal_move", match_of(test::fixture_engine("illegal")));
}

TEST_F(Forfeits, AnExceptionIsALoss) {
    expect_two_by("error", match_of(test::fixture_plugin("throw")));
}

TEST_F(Forfeits, AHangIsALossOnTime) {
    const test::ProgramRun match = match_of(test::fixture_plugin("hang"), {"--move-time", "10"});
    expect_two_by("time", match);
    EXPECT_EQ(json::parse(match.output).at("players").at(0).at("late_moves"), 2);
}

TEST_F(Forfeits, AnEngineThatRefusesTheBoardStopsTheMatch) {
    const test::ProgramRun match = match_of(test::fixture_engine("only-20"));
    EXPECT_EQ(match.exit_code, 1) << match;
    EXPECT_EQ(text_of("journal.tsv"), "");
}

TEST_F(Forfeits, AnEngineThatRefusesTheRuleStopsTheMatchWithItsWords) {
    const test::ProgramRun match = match_of(test::fixture_engine("error"), {"--rule", "standard"});
    EXPECT_EQ(match.exit_code, 1) << match;
    EXPECT_THAT(match.errors, HasSubstr("my tables are missing"));
    EXPECT_EQ(text_of("journal.tsv"), "");
}

TEST_F(Forfeits, AnEnginesErrorUnderFreestyleIsALoss) {
    expect_two_by("error", match_of(test::fixture_engine("error")));
}

TEST_F(Forfeits, AreAllLoggedWithoutAFolderToo) {
    const test::ProgramRun match = test::run_cli(
        {"match", test::fixture_engine("illegal"), "easy", "--games", "12", "--gap", "0"});
    const Path log = std::filesystem::directory_iterator(user_data_folder() / "forfeits")->path();
    EXPECT_THAT(match.errors, HasSubstr(to_utf8(log)));
    EXPECT_THAT(read_file(log, mebibyte), HasSubstr("Game 12: "));
}

TEST_F(Forfeits, DoNotComeFromContainmentWhichChangesNoGame) {
    ASSERT_EQ(match_of("easy", {"--contained"}).exit_code, 0);
    const std::string contained = test::sgf_without_times(text_of("games.sgf"));
    std::filesystem::remove_all(folder / "out");
    ASSERT_EQ(match_of("easy", {"--in-process"}).exit_code, 0);
    EXPECT_EQ(test::sgf_without_times(text_of("games.sgf")), contained);
}

} // namespace
} // namespace cinque
