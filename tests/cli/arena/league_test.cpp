#include "core/arena/entries.hpp"
#include "core/system/process/command_line.hpp"
#include "tests/fixtures/fixtures.hpp"
#include "tests/support/run_program.hpp"
#include "tests/support/temporary_folder.hpp"

#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

namespace cinque {
namespace {

using nlohmann::json;
using testing::HasSubstr;
using testing::Not;

class League : public testing::Test {
protected:
    [[nodiscard]] test::ProgramRun match_of(std::vector<std::string> arguments) const {
        arguments.insert(arguments.begin(), {"match", "--games", "2", "--json"});
        return test::run_cli(arguments, {}, folder.path());
    }

    [[nodiscard]] std::string text_of(std::string_view file) const {
        return read_file(folder / file, mebibyte);
    }

    const test::TemporaryFolder folder;
};

TEST_F(League, KeepsTheLastReportOfEachMoveOfAChild) {
    const test::ProgramRun match = match_of(
        {test::fixture_plugin("thinker"), "easy", "--out", "out", "--html", "out/page.html"});
    ASSERT_EQ(match.exit_code, 0) << match;
    for (const char* const file : {"out/games.sgf", "out/page.html"}) {
        EXPECT_THAT(text_of(file), HasSubstr(" ms, depth 2, score -35, chance 40%, 1500 nodes: "));
        EXPECT_THAT(text_of(file), Not(HasSubstr("depth 1")));
    }
    const json thinker = json::parse(match.output).at("players").at(0);
    EXPECT_GT(thinker.at("mean_move_ms"), 0);
    EXPECT_GE(thinker.at("longest_move_ms"), thinker.at("mean_move_ms"));
    EXPECT_EQ(thinker.at("late_moves"), 0);
}

TEST_F(League, ReportsAChildThatExceedsItsMemory) {
    const test::ProgramRun match =
        match_of({test::fixture_plugin("hungry"), "easy", "--memory", "60M"});
    const json players = json::parse(match.output).at("players");
    EXPECT_EQ(players.at(1).at("peak_memory_bytes"), json()); // It has no process of its own.
#ifdef _WIN32
    if (players.at(0).at("peak_memory_bytes").is_null()) {
        GTEST_SKIP() << "Wine does not tell a job's memory";
    }
#endif
    EXPECT_GT(players.at(0).at("peak_memory_bytes"), 64 * mebibyte);
    EXPECT_THAT(match.errors, HasSubstr("MB of memory, but was allowed 60 MB."));
    EXPECT_THAT(match_of({test::fixture_plugin("hungry"), "easy", "--memory", "4G"}).errors,
                Not(HasSubstr("allowed")));
}

TEST_F(League, GivesEachPlayerItsOwnTimeOdds) {
    const std::string thrower = test::fixture_plugin("throw");
    const test::ProgramRun match =
        match_of({thrower, thrower, "--nodes", "100", "--time-odds", "1,8", "--out", "out"});
    // Each forfeit's command shows what its player was given.
    EXPECT_THAT(match.errors, testing::AllOf(HasSubstr("--nodes 100"), HasSubstr("--nodes 800")));
    EXPECT_EQ(json::parse(match.output).at("players").at(1).at("name"), "throw (×8)");
    EXPECT_THAT(match_of({thrower, thrower, "--nodes", "100", "--out", "out"}).errors,
                HasSubstr("has time odds of 8 there, not 1"));
}

TEST_F(League, ListsTheEntriesThatDoNotLoadAndLeavesThemOutIfAsked) {
    const std::string old_plugin = to_utf8(test::fixture_file("wrong-abi"));
    std::vector<std::string> entries{"easy",     old_plugin,  test::fixture_plugin("no-start"),
                                     "medium",   "absent.so", "--time-odds",
                                     "1,2,3,4,5"};
    const test::ProgramRun refused = match_of(entries);
    EXPECT_EQ(refused.exit_code, 2);
    EXPECT_THAT(refused.errors, testing::AllOf(HasSubstr("wrong-abi"), HasSubstr("absent.so"),
                                               HasSubstr("--skip-broken")));

    entries.emplace_back("--skip-broken");
    const test::ProgramRun match = match_of(entries);
    ASSERT_EQ(match.exit_code, 0) << match;
    const json report = json::parse(match.output);
    EXPECT_EQ(report.at("players").size(), 2U);
    EXPECT_EQ(report.at("players").at(1).at("time_odds"), 4);
    EXPECT_EQ(report.at("left_out").size(), 3U);
    EXPECT_THAT(report.at("left_out").at(1).at("reason").get<std::string>(),
                HasSubstr("weights.bin is missing"));
    EXPECT_EQ(match_of({old_plugin, "easy", "medium", "--gauntlet", "--skip-broken"}).exit_code, 1);
}

TEST_F(League, FindsTheEntriesOfAFolder) {
    const Path plugin = test::fixture_file("first-build");
    for (const char* const place : {"bob/build", "alice", "alice/.git"}) {
        create_folder(folder / place);
        copy_file(plugin, folder / place / plugin.filename());
    }
    write_file(folder / "alice/broken.dll", "Not a plugin");
    write_file(folder / "alice/pbrain-alice", "#!/bin/sh\n");
    write_file(folder / "alice/pbrain-alice.txt", "Notes");
    std::vector<Path> found;
    for (const std::string& entry : entries_in_folder(folder.path(), {})) {
        found.push_back(to_path(entry).lexically_relative(folder.path()));
    }
    EXPECT_THAT(found,
                testing::ElementsAre(Path("alice/broken.dll"), "alice" / plugin.filename(),
                                     Path("alice/pbrain-alice"), "bob/build" / plugin.filename()));
}

TEST_F(League, ChecksItsOutputFilesBeforeAnyWork) {
    // Each would run for hours.
    for (const char* const call :
         {"match easy easy --games 99999999 --csv", "match easy easy --games 99999999 --html",
          "openings --count 999999 -o"}) {
        for (const char* const file : {"absent/file", "."}) {
            std::vector<std::string> arguments = split_command_line(call);
            arguments.emplace_back(file);
            const test::ProgramRun run = test::run_cli(arguments, {}, folder.path());
            EXPECT_EQ(run.exit_code, 1) << call;
            EXPECT_THAT(run.errors, HasSubstr("Cannot save")) << call;
        }
    }
    EXPECT_TRUE(is_empty(folder.path()));
}

} // namespace
} // namespace cinque
