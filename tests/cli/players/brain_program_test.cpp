#include "core/system/folders.hpp"
#include "core/system/process/command_line.hpp"
#include "core/text/strings.hpp"
#include "tests/fixtures/fixtures.hpp"
#include "tests/support/run_program.hpp"
#include "tests/support/run_to_end.hpp"
#include "tests/support/temporary_folder.hpp"

#include <gmock/gmock.h>

#include <fstream>
#include <thread>

namespace cinque::test {
namespace {

using namespace std::chrono_literals;
using testing::HasSubstr;

void read_until(ChildProcess& child, const std::string& text) {
    std::string said;
    while (said.find(text) == std::string::npos) {
        const ChildOutput arrived = child.read(1s);
        said += arrived.output + arrived.errors;
        ASSERT_FALSE(arrived.ended) << said;
    }
}

TEST(BrainProgram, PlaysAShippedPlayerWithoutArguments) {
    ChildProcess brain({sibling_program("pbrain-cinque")});
    brain.write("INFO timeout_turn 100\rSTART 20\r\nBOARD\n0,0,1\n9,9,2\n1,0,1\n9,11,2\n2,0,1\n"
                "9,13,2\n3,0,1\n9,15,2\nDONE\n");
    read_until(brain, "\n4,0\n");
    brain.write("END\n");
    EXPECT_EQ(read_to_end(brain, 1min).status.value().code, 0);
}

TEST(BrainProgram, ACopyReadsTheSettingsFileOfItsOwnName) {
    const TemporaryFolder folder;
    const Path program = folder.path() / sibling_program("pbrain-mine").filename();
    const Path plugin = fixture_file("greedy").filename();
    std::filesystem::copy_file(sibling_program("pbrain-cinque"), program);
    std::filesystem::copy_file(fixture_file("greedy"), folder.path() / plugin);
    write_file(folder / "pbrain-mine.ini",
               "\xEF\xBB\xBF# Mine\r\nPlayer = " + to_utf8(plugin) + ",name=Ada\r\n");
    EXPECT_THAT(run_program({program}, "ABOUT\n").output, testing::StartsWith("name=\"Ada\""));

    write_file(folder / "pbrain-mine.ini", "plaeyr = hard");
    const ProgramRun wrong = run_program({program}, "START 20\n");
    EXPECT_EQ(wrong.exit_code, 1);
    EXPECT_THAT(wrong.output, HasSubstr("ERROR Line 1 of"));
    EXPECT_THAT(wrong.errors, HasSubstr("Line 1 of"));
}

TEST(BrainProgram, TurnsWhatAPluginPrintsIntoDebugLinesForAnotherManager) {
    ChildProcess brain({sibling_program("pbrain-cinque"), {"--player", fixture_plugin("printf")}});
    brain.write("START 15\nBEGIN\n");
    std::string said;
    while (said.find("input is empty") == std::string::npos ||
           said.find("0,14") == std::string::npos) {
        const ChildOutput arrived = brain.read(1s);
        said += arrived.output;
        ASSERT_EQ(arrived.errors, "");
        ASSERT_FALSE(arrived.ended) << said;
    }
    brain.write("END\n");
    const FinishedRun end = read_to_end(brain, 1min);
    EXPECT_EQ(end.errors, "");
    said += end.output;
    EXPECT_THAT(split(trim(said), '\n'),
                testing::UnorderedElementsAre("MESSAGE cinque-protocol 1", "OK", "0,14",
                                              "DEBUG 7,7", "DEBUG ERROR not really",
                                              "DEBUG " + std::string(4000, 'x') + "…",
                                              "DEBUG input is empty", "DEBUG one", "DEBUG 3,3"));
}

TEST(BrainProgram, EndsInMidThoughtWhenItsInputCloses) {
    ChildProcess brain({sibling_program("pbrain-cinque"), {"--player", fixture_plugin("hang")}});
    brain.write("START 15\nBEGIN\n");
    read_until(brain, "hanging");
    brain.close_input();
    EXPECT_TRUE(read_to_end(brain, 1min).status);
}

TEST(EngineCommand, AMistypedPathWithASpaceDoesNotRunItsFirstWord) {
    const TemporaryFolder folder;
    const Path engine = find_program(program_folder() / "fixtures" / "pbrain-fixture").value();
    std::filesystem::copy_file(engine, folder.path() / sibling_program("Eng").filename());
    create_folder(folder / "Eng 2");
    const auto move_of = [&](const std::string& player) {
        return run_cli({"move", player, "h8"}, {}, folder.path());
    };
    for (const std::string typo : {"./Eng 2/pbrain-typo", "./Eng 2/bin/typo", "./Eng 3/pbrain-a"}) {
        const ProgramRun run = move_of(typo);
        EXPECT_EQ(run.exit_code, 2);
        EXPECT_THAT(run.errors, HasSubstr("There is no plugin or program \"" + typo + '"'));
    }
    for (const char* command :
         {"./Eng sound", "./Eng sound logs/today", "./Eng sound /a/pbrain-b"}) {
        EXPECT_EQ(move_of(command).exit_code, 0) << command;
    }
}

// Those whose command line has `mark`. One that waits to be reaped has none.
int processes_marked(const std::string& mark) {
    int count = 0;
    for (const auto& process : std::filesystem::directory_iterator("/proc")) {
        std::string line;
        std::getline(std::ifstream(process.path() / "cmdline"), line);
        count += line.find(mark) == std::string::npos ? 0 : 1;
    }
    return count;
}

TEST(KilledHost, LeavesNoEngineBehindEvenThroughALauncher) {
    if (!std::filesystem::exists("/proc/self/cmdline") || !find_program("sh")) {
        GTEST_SKIP() << "It counts processes in /proc";
    }
    const TemporaryFolder folder;
    const std::string mark = to_utf8(folder.path());
    const std::string script = fixture_engine("stubborn ") + quote_argument(mark) + "; exit";
    ChildProcess host(
        {sibling_program("cinque-cli"),
         {"move", "sh -c " + quote_argument(script), "h8", "--move-time", "none", "--log"}});
    read_until(host, "hanging");
    ASSERT_EQ(processes_marked(mark), 3);
    host.kill();
    for (int wait = 0; wait < 6000 && processes_marked(mark) > 0; ++wait) {
        std::this_thread::sleep_for(10ms);
    }
    EXPECT_EQ(processes_marked(mark), 0);
}

} // namespace
} // namespace cinque::test
