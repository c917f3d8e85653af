#include "core/system/process/command_line.hpp"
#include "tests/core/players/seated.hpp"
#include "tests/support/run_to_end.hpp"
#include "tests/support/temporary_folder.hpp"

namespace cinque::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

Command engine_command(const std::string& mode) {
    return {sibling_program("fixtures/pbrain-fixture"), {mode}};
}

TEST(CommandLine, ReadsBackWhateverItQuotes) {
    const std::vector<std::string> arguments{"plain", "",      "a b",  "it's",      "\"q\"",
                                             "\\",    "a\\\"", "$(x)", "C:\\a b\\", "é;&|\n"};
    for (const Quoting quoting : {Quoting::posix, Quoting::windows}) {
        EXPECT_EQ(split_command_line(join_command_line(arguments, quoting), quoting), arguments);
    }
    EXPECT_EQ(quote_argument("it's $x", Quoting::posix), R"('it'\''s $x')");
}

TEST(CommandLine, IsSplitAsEachSystemsUsersExpect) {
    EXPECT_THAT(split_command_line(R"( a\ b "c \"d" 'e\'f )", Quoting::posix),
                ElementsAre("a b", "c \"d", "e\\f"));
    EXPECT_THAT(split_command_line(R"("C:\My Files\java" C:\Ada's)", Quoting::windows),
                ElementsAre("C:\\My Files\\java", "C:\\Ada's"));
    EXPECT_THAT(error_of([] { split_command_line("a \"b"); }), HasSubstr("not closed"));
}

TEST(ChildProcess, DeliversMoreInputThanAPipeHoldsAndKeepsTheStreamsApart) {
    const std::string input = "INFO " + std::string(300'000, 'x') + "\nSTART 15\nBEGIN\n";
    const FinishedRun run = run_to_end(engine_command("crash"), input, std::chrono::minutes(1));
    EXPECT_EQ(run.status.value().code, 3);
    EXPECT_THAT(run.output, testing::StartsWith("OK"));
    EXPECT_EQ(run.errors, "last words");
}

TEST(ChildProcess, CanBeWrittenToAfterItIsKilled) {
    ChildProcess child(engine_command("stubborn"));
    EXPECT_FALSE(child.wait(Milliseconds(10)));
    child.kill();
    child.write("START 15\n");
    EXPECT_TRUE(child.wait({}));
    EXPECT_TRUE(read_to_end(child, std::chrono::minutes(1)).status);
}

TEST(ChildProcess, ThatCannotStartIsAnErrorThatNamesIt) {
    const TemporaryFolder folder;
    write_file(folder / "notes.txt", "not a program");
    for (const Path& program : {folder / "notes.txt", Path("no-such-program-anywhere")}) {
        const std::string start = "Cannot start " + to_utf8(program);
        EXPECT_THAT(error_of([&] { const ChildProcess child({program}); }), HasSubstr(start));
        EXPECT_THAT(error_of([&] { start_detached({program}); }), HasSubstr(start));
    }
}

} // namespace
} // namespace cinque::test
