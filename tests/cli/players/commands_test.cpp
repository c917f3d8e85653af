#include "core/players/user_players.hpp"
#include "core/system/folders.hpp"
#include "core/system/process/command_line.hpp"
#include "tests/fixtures/fixtures.hpp"
#include "tests/support/run_program.hpp"
#include "tests/support/temporary_folder.hpp"

#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

namespace cinque::test {
namespace {

using testing::HasSubstr;
using testing::Not;

// The rest of the line that has `label`.
std::string text_after(const std::string& label, const std::string& text) {
    const std::size_t start = text.find_first_not_of(' ', text.find(label) + label.size());
    return text.substr(start, text.find('\n', start) - start);
}

TEST(MoveCommand, PrintsThePointAlone) {
    EXPECT_EQ(run_cli({"move", "hard", "a1a9b1c9d1e9e1"}).output, "c1\n");
    EXPECT_EQ(run_cli({"move", fixture_plugin("printf"), ""}).output, "a1\n");
    EXPECT_EQ(
        run_cli({"move", fixture_engine("sound"), "", "--size", "20", "--time-margin", "60000"})
            .output,
        "a20\n");
}

TEST(MoveCommand, GivesAPluginStonesThatAreNotNullOnAnEmptyBoard) {
    EXPECT_EQ(run_cli({"move", to_utf8(fixture_file("first-build")), ""}).output, "a1\n");
}

TEST(MoveCommand, ShowsTheLinesOnStandardErrorOrInJson) {
    const ProgramRun run = run_cli({"move", fixture_plugin("thinker"), "h8"});
    EXPECT_EQ(run.output, "a1\n");
    EXPECT_EQ(run.errors, "1. depth 2, score -35, chance 40%, 1500 nodes: a1\n");
    EXPECT_EQ(
        nlohmann::json::parse(run_cli({"move", fixture_plugin("thinker"), "h8", "--json"}).output),
        nlohmann::json::parse(R"({"version": 1, "move": "a1", "lines": [{"line": ["a1"],
                  "depth": 2, "nodes": 1500, "score": -35, "win_permille": 400, "proven": 0}]})"));

    const nlohmann::json master = nlohmann::json::parse(
        run_cli({"move", "master", "h8i9h9", "--nodes", "3000", "--lines", "3", "--json"}).output);
    EXPECT_EQ(master.at("lines").size(), 3U);
    EXPECT_EQ(master.at("lines").at(0).at("line").at(0), master.at("move"));
}

TEST(MoveCommand, TakesAPositionThatWasSetUp) {
    const ProgramRun run = run_cli(
        {"move", "hard", "a1b1c1d1a3b3c3d3", "--colours", "bbbbwwww", "--to-move", "white"});
    EXPECT_EQ(run.output, "e3\n") << run;
}

TEST(MoveCommand, ShowsTheLogAndTheReasonOfAFault) {
    const ProgramRun run = run_cli({"move", fixture_plugin("crash"), "h8"});
    EXPECT_EQ(run.exit_code, 1);
    EXPECT_EQ(run.output, "");
    EXPECT_THAT(run.errors, HasSubstr("last words\ncinque-cli: crash "));
}

TEST(MoveCommand, TellsAWrongCallFromAFailure) {
    EXPECT_EQ(run_cli({"move", "nobody", "h8"}).exit_code, 2);
    EXPECT_EQ(run_cli({"move", "easy", "h8", "--move-time", "-1"}).exit_code, 2);
    EXPECT_EQ(run_cli({"move", "easy", "h8", "--contained", "--in-process"}).exit_code, 2);
    EXPECT_EQ(run_cli({"move", "easy", "h8h8"}).exit_code, 1);
    EXPECT_EQ(run_cli({"move", to_utf8(fixture_file("wrong-abi")), "h8"}).exit_code, 1);
}

TEST(MoveCommand, SaysThatADamagedPlayersFileIsIgnoredAndLeavesIt) {
    const Path file = user_config_folder() / "players.json";
    const std::string damaged = "{\"version\": 1,\n\"options\": {]";
    write_file(file, damaged);
    const ProgramRun run = run_cli({"move", "medium", "h8a1i8a15j8o1k8"});
    EXPECT_EQ(read_file(file, mebibyte), damaged);
    std::filesystem::remove(file);
    EXPECT_EQ(run.exit_code, 0);
    EXPECT_THAT(run.errors, testing::AllOf(HasSubstr("players.json"), HasSubstr("line 2")));
}

TEST(SavedOptions, ThatNoLongerFitAreWarnedOfWhereThePlayerIsUsed) {
    const Path file = user_config_folder() / "players.json";
    save_options(resolve_player("easy"), {{"name", "Ada"}});
    change_saved_players([](SavedPlayers& saved) { saved.options.begin()->second["gone"] = "1"; });
    const ProgramRun moved = run_cli({"move", "easy", "h8"});
    const ProgramRun matched = run_cli({"match", "medium", "easy", "--games", "1"});
    const ProgramRun other = run_cli({"move", "medium", "h8"});
    std::filesystem::remove(file);
    for (const ProgramRun& run : {moved, matched}) {
        EXPECT_EQ(run.exit_code, 0);
        EXPECT_THAT(run.errors,
                    testing::AllOf(HasSubstr("Warning: A saved option of Ada is ignored."),
                                   HasSubstr("gone")));
    }
    EXPECT_EQ(other.errors, "");
}

TEST(BenchCommand, CountsTheSameNodesEachTimeAndMoreAtMoreDepth) {
    const auto nodes = [](const std::string& depth) {
        const ProgramRun run = run_cli({"bench", "--depth", depth});
        EXPECT_THAT(run.output, HasSubstr(" nodes per second\n")) << run;
        return std::stoll(run.output);
    };
    const long long shallow = nodes("1");
    EXPECT_EQ(nodes("1"), shallow);
    EXPECT_GT(nodes("3"), shallow);
}

TEST(CheckCommand, KeepsTheLogAndPrintsALineThatRepeatsTheFailure) {
    const ProgramRun check = run_cli({"check", fixture_plugin("illegal,after=300,note=it's $5")});
    ASSERT_EQ(check.exit_code, 1) << check;
    const std::string reason = text_after("FAILED  Nearly full boards\n", check.output);
    EXPECT_THAT(reason, HasSubstr("already taken"));
    EXPECT_THAT(read_file(to_path(text_after("Log:", check.output)), mebibyte),
                HasSubstr("> DONE"));

    const ProgramRun again =
        run_cli(split_command_line(text_after("To repeat: cinque-cli", check.output) + " --log"));
    EXPECT_THAT(again.errors, HasSubstr(reason));
    EXPECT_THAT(again.errors, HasSubstr("INFO option_note it's $5"));
}

TEST(PlayersCommand, ListsAddsAndRemoves) {
    const ProgramRun added = run_cli(
        {"players", "--add", to_utf8(fixture_file("frozen")), "--add", fixture_engine("sound")});
    EXPECT_THAT(added.output, HasSubstr("Frozen 1.0, by The tests")) << added;
    EXPECT_THAT(added.output, HasSubstr("Sizes: 15, 19. Rules: Exactly five wins."));
    EXPECT_THAT(added.output, HasSubstr("mood=calm (calm, bold)"));
    EXPECT_THAT(run_cli({"players", "--json"}).output, HasSubstr(R"("player": "fixture-engine")"));
    EXPECT_EQ(run_cli({"players", "--remove", "hard"}).exit_code, 2);
    const ProgramRun left =
        run_cli({"players", "--remove", "frozen", "--remove", "fixture-engine"});
    EXPECT_THAT(left.output, testing::AllOf(HasSubstr("Hard"), Not(HasSubstr("The tests"))));
}

TEST(NewPluginCommand, NamesThePlayerAfterItsFolderAndOverwritesNothing) {
    const TemporaryFolder folder;
    EXPECT_EQ(run_cli({"new-plugin", "test/", "--example", "greedy"}, {}, folder.path()).exit_code,
              0);
    EXPECT_THAT(read_file(folder / "test/player.c", mebibyte), HasSubstr(".id = \"test-ai\""));
    write_file(folder / "test/CMakeLists.txt", "mine");
    EXPECT_EQ(run_cli({"new-plugin", "test"}, {}, folder.path()).exit_code, 1);
    EXPECT_EQ(read_file(folder / "test/CMakeLists.txt", mebibyte), "mine");
}

} // namespace
} // namespace cinque::test
