#include "core/system/process/command_line.hpp"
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
    read_until(brain, "OK\n4,0\n");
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
}

TEST(BrainProgram, EndsInMidThoughtWhenItsInputCloses) {
    ChildProcess brain({sibling_program("pbrain-cinque"), {"--player", fixture_plugin("hang")}});
    brain.write("START 15\nBEGIN\n");
    read_until(brain, "hanging");
    brain.close_input();
    EXPECT_TRUE(read_to_end(brain, 1min).status);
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
