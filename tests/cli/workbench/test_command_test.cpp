#include "tests/fixtures/fixtures.hpp"
#include "tests/support/run_program.hpp"
#include "tests/support/temporary_folder.hpp"

#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

namespace cinque::test {
namespace {

using testing::AllOf;
using testing::HasSubstr;

class TestCommand : public testing::Test {
protected:
    [[nodiscard]] ProgramRun run(const std::vector<std::string>& arguments) const {
        return run_cli(arguments, {}, folder.path());
    }

    // The player takes the first free point, counting from a1.
    [[nodiscard]] ProgramRun ask_first_free(const std::string& suite,
                                            std::vector<std::string> arguments = {}) const {
        write_file(folder / "suite.txt", suite);
        arguments.insert(arguments.begin(), {"test", fixture_plugin("sound"), "suite.txt"});
        return run(arguments);
    }

    const TemporaryFolder folder;
};

TEST_F(TestCommand, AcceptsAWinThatIsNotListedAndFailsBelowThePassMark) {
    const std::string suite = "b1 a9 c1 c9 d1 e9 e1 g9 best=f1  # a1 wins too\n"
                              "b5 a9 c5 b9 d5 c9 e5 d9 best=f5  # a1 lets White win\n";
    const ProgramRun passed = ask_first_free(suite, {"--pass-mark", "50%", "--json"});
    ASSERT_EQ(passed.exit_code, 0) << passed;
    const nlohmann::json report = nlohmann::json::parse(passed.output);
    EXPECT_EQ(report.at("positions"), 2);
    EXPECT_EQ(report.at("solved"), 1);
    EXPECT_EQ(report.at("failures").at(0).at("played"), "a1");

    const ProgramRun failed = ask_first_free(suite, {"--pass-mark", "51"});
    EXPECT_EQ(failed.exit_code, 1);
    EXPECT_THAT(failed.output, HasSubstr("solved 1 of 2 positions"));
    // What it prints is the suite of the failures.
    EXPECT_THAT(ask_first_free(failed.output).output, HasSubstr("solved 0 of 1 position"));
}

TEST_F(TestCommand, ReadsASuiteAsPeopleTypeIt) {
    const ProgramRun typed =
        ask_first_free("\xEF\xBB\xBF# mine\r\nVersion = 1\r\n\r\n"
                       "1. E5, 2. F6\tSize = 9, Rule=Standard Best = B2, A1\r\n"
                       "h8 size=19 best=a1",
                       {"--size", "9"});
    EXPECT_THAT(typed.output, HasSubstr("solved 1 of 1 position")) << typed;
    EXPECT_THAT(typed.errors, HasSubstr("1 of the 2 positions are left out"));
}

TEST_F(TestCommand, NamesTheLineThatItCannotRead) {
    for (const auto& [line, cause] :
         std::vector<std::pair<std::string, std::string>>{{"version=2", "has version 2"},
                                                          {"h8 best=h8", "h8 is taken"},
                                                          {"h8 bets=h9", "not a key"},
                                                          {"h8 size=99", "from 5 to 26"},
                                                          {"h8 best=a1 best=a2", "given twice"},
                                                          {"a1a9b1c9c1e9d1g9e1", "already over"}}) {
        EXPECT_THAT(ask_first_free("h8\n" + line).errors,
                    AllOf(HasSubstr("suite.txt, line 2"), HasSubstr(cause)));
    }
    EXPECT_THAT(ask_first_free("# nothing").errors, HasSubstr("has no positions"));
}

TEST_F(TestCommand, AsksTheShippedPuzzlesByDefaultAndCountsAFaultAsWrong) {
    const ProgramRun puzzles = run({"test", fixture_plugin("throw"), "--in-process", "--json"});
    const nlohmann::json report = nlohmann::json::parse(puzzles.output);
    EXPECT_GE(report.at("positions"), 100);
    EXPECT_EQ(report.at("solved"), 0);
    EXPECT_THAT(report.at("failures").at(0).at("fault"), HasSubstr("throw failed"));
}

TEST_F(TestCommand, AMatchsBlundersMakeASuiteThatTheirPlayerFails) {
    const std::string player = fixture_plugin("sound");
    ASSERT_EQ(run({"match", "hard", player, "--games", "2", "--out", "out"}).exit_code, 0);
    const ProgramRun review =
        run({"review", "out", "--player", "SOUND", "--nodes", "2000", "-o", "blunders.txt"});
    ASSERT_EQ(review.exit_code, 0) << review;
    const nlohmann::json report =
        nlohmann::json::parse(run({"test", player, "blunders.txt", "--json"}).output);
    EXPECT_GE(report.at("positions"), 1);
    EXPECT_EQ(report.at("solved"), 0);

    EXPECT_THAT(run({"review", "out", "--player", "nobody"}).errors, HasSubstr("Hard, sound"));
    EXPECT_THAT(run({"review", "out", "-o", "out/games.sgf"}).errors, HasSubstr("not a suite"));
}

} // namespace
} // namespace cinque::test
