#include "core/system/process/child_process.hpp"
#include "tests/core/arena/without_times.hpp"
#include "tests/fixtures/fixtures.hpp"
#include "tests/support/run_program.hpp"
#include "tests/support/run_to_end.hpp"
#include "tests/support/temporary_folder.hpp"

#include <cinque/random.hpp>

#include <gmock/gmock.h>

#include <algorithm>
#include <csignal>
#include <thread>

namespace cinque {
namespace {

using namespace std::chrono_literals;
using testing::HasSubstr;

class Interruption : public testing::Test {
protected:
    [[nodiscard]] Command match_in(std::string_view out, int games) const {
        return {sibling_program("cinque-cli"),
                {"match", "easy", "medium", "--games", std::to_string(games), "--jobs", "2",
                 "--json", "--out", to_utf8(root / out)}};
    }

    static std::string results_of(const Command& match) {
        return test::json_without_times(test::run_program(match).output);
    }

    [[nodiscard]] std::string text_of(const std::string& file) const {
        return exists(root / file) ? read_file(root / file, 64 * mebibyte) : "";
    }

    [[nodiscard]] std::int64_t finished_in(const std::string& out) const {
        const std::string journal = text_of(out + "/journal.tsv");
        return std::count(journal.begin(), journal.end(), '\n');
    }

    // False if the match ended first.
    bool wait_for_games(ChildProcess& match, const std::string& out, std::int64_t games) const {
        while (!match.wait(0ms)) {
            if (finished_in(out) >= games) {
                return true;
            }
            std::this_thread::sleep_for(200us);
        }
        return false;
    }

    const test::TemporaryFolder root;
};

TEST_F(Interruption, TwentyKillsLoseNoGameAndReplayNoneThatHadFinished) {
    constexpr int games = 300;
    const test::ProgramRun calm = test::run_program(match_in("calm", games));
    ASSERT_EQ(calm.exit_code, 0) << calm;

    Random random(1);
    // A busy machine may let a match end between two kills. Another one then takes the rest.
    for (int kills = 0; kills < 20;) {
        const std::string out = "killed-" + std::to_string(kills);
        std::string finished; // The journal's whole lines.
        std::int64_t torn_lines = 0;
        while (kills < 20 && finished_in(out) < games) {
            ChildProcess match(match_in(out, games));
            // Every fourth kill falls into the start, when the folder is read and repaired.
            if (kills % 4 != 0) {
                const auto more = static_cast<std::int64_t>(1 + random.below(12));
                ASSERT_TRUE(wait_for_games(match, out, finished_in(out) + more) ||
                            finished_in(out) >= games);
            }
            std::this_thread::sleep_for(random.below(kills % 4 == 0 ? 20'000 : 1000) * 1us);
            match.kill();
            const std::string journal = text_of(out + "/journal.tsv");
            ASSERT_TRUE(journal.starts_with(finished));
            finished = journal.substr(0, journal.rfind('\n') + 1);
            torn_lines += finished == journal ? 0 : 1;
            kills += finished_in(out) < games ? 1 : 0;
        }
        EXPECT_EQ(results_of(match_in(out, games)), test::json_without_times(calm.output));
        EXPECT_EQ(test::sgf_without_times(text_of(out + "/games.sgf")),
                  test::sgf_without_times(text_of("calm/games.sgf")));
        // A game that was played again would have a second line.
        EXPECT_TRUE(text_of(out + "/journal.tsv").starts_with(finished));
        EXPECT_LE(finished_in(out), games + torn_lines);
        std::filesystem::remove_all(root / out);
    }
}

TEST_F(Interruption, AMatchThatGrowsThreeWaysBetweenKillsEndsAsOneAskedForWhole) {
    // The two builds play different games, so one of the old build's would show.
    const Path plugin = root / "mine" += test::fixture_file("first-build").extension();
    const auto install = [&](const char* build) {
        write_file(plugin, read_file(test::fixture_file(build), 64 * mebibyte));
    };
    const auto league = [&](const char* out, int games, const std::vector<std::string>& more) {
        Command match = match_in(out, games);
        match.arguments[1] = to_utf8(plugin) + ",name=Mine";
        match.arguments.insert(match.arguments.end(), more.begin(), more.end());
        return match;
    };
    Random random(2);
    const auto kill_twice_and_finish = [&](const Command& match) {
        {
            const ChildProcess at_its_start(match);
            std::this_thread::sleep_for(random.below(40'000) * 1us);
        }
        {
            // Not its lines: Windows cannot open the journal while --replace renames it.
            const auto journal_size = [this] {
                std::error_code missing;
                return std::filesystem::file_size(root / "grown/journal.tsv", missing);
            };
            const std::uintmax_t before = journal_size();
            ChildProcess in_play(match);
            while (journal_size() == before && !in_play.wait(0ms)) {
                std::this_thread::sleep_for(200us);
            }
        }
        const test::ProgramRun run = test::run_program(match);
        EXPECT_EQ(run.exit_code, 0) << run;
    };

    install("first-build");
    kill_twice_and_finish(league("grown", 7, {}));
    kill_twice_and_finish(league("grown", 16, {}));
    kill_twice_and_finish(league("grown", 16, {"easy"}));
    const std::string first_builds = test::sgf_without_times(text_of("grown/games.sgf"));
    install("second-build");
    kill_twice_and_finish(league("grown", 16, {"easy", "--replace", "Mine"}));

    EXPECT_EQ(results_of(league("grown", 16, {"easy"})), results_of(league("whole", 16, {"easy"})));
    const std::string whole = test::sgf_without_times(text_of("whole/games.sgf"));
    EXPECT_EQ(test::sgf_without_times(text_of("grown/games.sgf")), whole);
    EXPECT_NE(first_builds, whole);
    EXPECT_EQ(finished_in("grown/replaced/1"), 32);
}

TEST_F(Interruption, CtrlCGivesTheResultsSoFarAndFreesTheFolder) {
    const Command endless = match_in("out", 10'000'000);
    ChildProcess match(endless);
    ASSERT_TRUE(wait_for_games(match, "out", 3));
    EXPECT_THAT(test::run_program(endless).errors, HasSubstr("is in use"));
    if (!match.interrupt()) {
        GTEST_SKIP() << "this system cannot send Ctrl+C to one process";
    }
    const FinishedRun run = read_to_end(match, 4min);
    EXPECT_EQ(run.status.value().code, 1);
    EXPECT_THAT(run.errors, HasSubstr("The same command goes on from there."));
    EXPECT_THAT(run.output, HasSubstr("\"games\": " + std::to_string(finished_in("out")) + ','));

    ChildProcess again(endless);
    EXPECT_TRUE(wait_for_games(again, "out", finished_in("out") + 1));
}

#ifndef _WIN32
TEST_F(Interruption, AFullDiskStopsTheMatchAndLosesNothing) {
    const Command match = match_in("out", 60);
    Command cramped{"sh", {"-c", R"(ulimit -f 8 && exec "$0" "$@")", to_utf8(match.program)}};
    cramped.arguments.insert(cramped.arguments.end(), match.arguments.begin(),
                             match.arguments.end());
    const test::ProgramRun full = test::run_program(cramped);
    EXPECT_EQ(full.exit_code, 1);
    EXPECT_THAT(full.errors, HasSubstr("Cannot save"));
    EXPECT_THAT(finished_in("out"), testing::AllOf(testing::Gt(0), testing::Lt(60)));

    EXPECT_EQ(results_of(match), results_of(match_in("roomy", 60)));
    EXPECT_EQ(test::sgf_without_times(text_of("out/games.sgf")),
              test::sgf_without_times(text_of("roomy/games.sgf")));
    EXPECT_EQ(finished_in("out"), 60);
}

TEST_F(Interruption, SleepCostsNobodyAGame) {
    const std::string patient = test::fixture_plugin("patient"); // Uses all of its time.
    ChildProcess match({sibling_program("cinque-cli"),
                        {"match", patient, patient, "--in-process", "--games", "3", "--size", "5",
                         "--move-time", "15", "--out", to_utf8(root / "out")}});
    ASSERT_TRUE(wait_for_games(match, "out", 1));
    std::this_thread::sleep_for(20ms);
    ::kill(static_cast<pid_t>(match.id()), SIGSTOP);
    std::this_thread::sleep_for(1300ms); // Past the move's time and its margin.
    ::kill(static_cast<pid_t>(match.id()), SIGCONT);

    const FinishedRun run = read_to_end(match, 4min);
    EXPECT_EQ(run.status.value().code, 0);
    EXPECT_EQ(finished_in("out"), 3);
    EXPECT_THAT(run.output, testing::Not(HasSubstr("forfeited")));
}
#endif

} // namespace
} // namespace cinque
