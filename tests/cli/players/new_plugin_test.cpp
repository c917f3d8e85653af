#include "tests/fixtures/fixtures.hpp"
#include "tests/support/run_program.hpp"
#include "tests/support/temporary_folder.hpp"

#include <gmock/gmock.h>

namespace cinque::test {
namespace {

using testing::HasSubstr;

void run_cmake(const std::vector<std::string>& arguments) {
    const ProgramRun run = run_program({CINQUE_CMAKE, arguments});
    ASSERT_EQ(run.exit_code, 0) << run;
}

TEST(NewPlugin, BuildsAgainstTheInstalledSdkPassesTheCheckAndPlays) {
    const TemporaryFolder folder;
    const std::string prefix = to_utf8(folder / "prefix");
    const std::string project = to_utf8(folder / "My AI");
    const Path build = folder / "build";
    run_cmake({"--install", CINQUE_SDK_BUILD, "--prefix", prefix});
    ASSERT_EQ(run_cli({"new-plugin", project}).exit_code, 0);
    run_cmake({"-S", project, "-B", to_utf8(build), "-G", CINQUE_GENERATOR,
               std::string("-DCMAKE_CXX_COMPILER=") + CINQUE_COMPILER, "-DCMAKE_BUILD_TYPE=Debug",
               "-DCMAKE_PREFIX_PATH=" + prefix + "/" CINQUE_DATA_FOLDER "/cmake"});
    EXPECT_THAT(read_file(build / "CMakeCache.txt", mebibyte),
                HasSubstr("prefix/" CINQUE_DATA_FOLDER "/cmake/Cinque"));
    run_cmake({"--build", to_utf8(build)});

    const std::string plugin = to_utf8(build / fixture_file("my-ai").filename());
    const ProgramRun check = run_cli({"check", plugin, "--time-margin", "20000"});
    EXPECT_THAT(check.output, HasSubstr("My-ai passed.")) << check;
    const ProgramRun match =
        run_cli({"match", plugin, "easy", "--games", "2", "--time-margin", "20000", "--json"}, {},
                folder.path());
    EXPECT_EQ(match.exit_code, 0) << match;
    EXPECT_THAT(match.output, testing::ContainsRegex("\"games\": ?2"));
    EXPECT_THAT(match.output, testing::Not(testing::ContainsRegex("\"forfeits\": ?1")));
    EXPECT_THAT(match.output, testing::Not(testing::ContainsRegex("\"forfeits\": ?2")));
}

} // namespace
} // namespace cinque::test
