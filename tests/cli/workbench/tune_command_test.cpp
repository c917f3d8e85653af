#include "tests/fixtures/fixtures.hpp"
#include "tests/support/run_program.hpp"
#include "tests/support/temporary_folder.hpp"

#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

namespace cinque::test {
namespace {

using testing::HasSubstr;

class TuneCommand : public testing::Test {
protected:
    [[nodiscard]] ProgramRun tune(const std::string& options,
                                  std::vector<std::string> arguments) const {
        arguments.insert(arguments.begin(),
                         {"tune", to_utf8(fixture_file("tunable")) + options, "--in-process",
                          "--size", "9", "--openings", "none", "--json"});
        return run_cli(arguments, {}, folder.path());
    }

    const TemporaryFolder folder;
};

TEST_F(TuneCommand, BringsFiveOptionsAtOnceFromBadValuesToNearTheirBest) {
    const ProgramRun run = tune("", {"--vary", "a,b,c,d,e", "--games", "3000"});
    ASSERT_EQ(run.exit_code, 0) << run;
    // Each starts half of its range or more away, and ends within 15% of it.
    const nlohmann::json values = nlohmann::json::parse(run.output).at("options");
    EXPECT_NEAR(values.at("a"), 70, 15);
    EXPECT_NEAR(values.at("b"), 25, 15);
    EXPECT_NEAR(values.at("c"), 10, 15);
    EXPECT_NEAR(values.at("d"), 400, 150);
    EXPECT_NEAR(values.at("e"), 7, 1.5);
}

TEST_F(TuneCommand, GoesOnFromItsFolderAsIfItHadNeverStoppedWhateverTheJobs) {
    const ProgramRun whole = tune("", {"--vary", "a,d", "--games", "96", "--out", "whole"});
    ASSERT_EQ(tune("", {"--vary", "a,d", "--games", "32", "--out", "parts"}).exit_code, 0);
    const ProgramRun rest =
        tune("", {"--vary", "a", "--vary", "d", "--games", "96", "--out", "parts", "--jobs", "3"});
    EXPECT_THAT(rest.errors, HasSubstr("already has 32 games"));
    EXPECT_EQ(rest.output, whole.output);
    EXPECT_EQ(read_file(folder / "parts" / "tune.json", mebibyte),
              read_file(folder / "whole" / "tune.json", mebibyte));

    EXPECT_THAT(tune("", {"--vary", "a,d", "--out", "parts", "--nodes", "5"}).errors,
                HasSubstr("holds another run"));
    write_file(folder / "parts" / "tune.json", R"({"version": 1, "pairs": 3})");
    EXPECT_THAT(tune("", {"--vary", "a,d", "--out", "parts"}).errors, HasSubstr("is damaged"));
}

TEST_F(TuneCommand, StartsFromThePlayersValuesAndKeepsToARange) {
    const ProgramRun run = tune(",d=901", {"--vary", "d=900..902", "--games", "32"});
    EXPECT_NEAR(nlohmann::json::parse(run.output).at("options").at("d"), 901, 1) << run;
}

TEST_F(TuneCommand, NamesWhatItCannotVary) {
    for (const auto& [vary, cause] :
         std::vector<std::pair<std::string, std::string>>{{"z", "It has: a, b, c, d, e."},
                                                          {"a,a", "named twice"},
                                                          {"a=5", "not a range"},
                                                          {"a=0..200", "within 0..100"},
                                                          {"a=20..30", "starts at 10"}}) {
        const ProgramRun run = tune("", {"--vary", vary});
        EXPECT_EQ(run.exit_code, 2);
        EXPECT_THAT(run.errors, HasSubstr(cause));
    }
    EXPECT_THAT(run_cli({"tune", fixture_engine("sound"), "--vary", "depth"}).errors,
                HasSubstr("An engine declares no options."));
}

TEST_F(TuneCommand, FinishesThoughItsLastRoundIsOneForfeitedPair) {
    // Games from the first opening last until the player fails. The second is won at once.
    write_file(folder / "book.txt", "h8\na1a15b1b15c1c15d1o15\n");
    const auto forfeits_in = [this](const std::string& games) {
        const ProgramRun run =
            run_cli({"tune", fixture_plugin("throw") + ",after=30", "--vary", "after=20..40",
                     "--in-process", "--json", "--openings", "book.txt", "--games", games},
                    {}, folder.path());
        EXPECT_EQ(run.exit_code, 0) << run;
        return nlohmann::json::parse(run.output).at("forfeits").get<int>();
    };
    EXPECT_EQ(forfeits_in("16"), 8);
    EXPECT_EQ(forfeits_in("18"), 10);
}

TEST_F(TuneCommand, StopsWhenEveryGameIsForfeited) {
    const ProgramRun run =
        run_cli({"tune", fixture_plugin("throw"), "--vary", "after=0..2", "--in-process"});
    EXPECT_EQ(run.exit_code, 1);
    EXPECT_THAT(run.errors, HasSubstr("Every game is forfeited"));
}

} // namespace
} // namespace cinque::test
