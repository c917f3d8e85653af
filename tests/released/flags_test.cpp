#include "core/text/strings.hpp"
#include "tests/support/run_program.hpp"

#include <gmock/gmock.h>

namespace cinque::test {
namespace {

const std::string player_flags = " --in-process --start-limit 9000 --time-margin 500 --gap 0";

// With --help, a program reads every flag's value but does no work. It passes over a flag that it
// does not know, so each must be in the help too.
void expect_flags(const std::string& program, const std::string& call) {
    std::vector<std::string> arguments;
    for (const std::string_view word : split(call, ' ')) {
        arguments.emplace_back(word);
    }
    arguments.emplace_back("--help");
    const ProgramRun run = run_program({sibling_program(program), arguments});
    ASSERT_EQ(run.exit_code, 0) << call << '\n' << run;
    for (const std::string& word : arguments) {
        if (word.starts_with('-')) {
            using testing::HasSubstr;
            EXPECT_THAT(run.output,
                        testing::AnyOf(HasSubstr("\n  " + word + ' '),
                                       HasSubstr("\n  " + word + ','), HasSubstr(',' + word + ' ')))
                << call;
        }
    }
}

TEST(ReleasedFlags, OfTheCommandsForPlayersAreAllTaken) {
    expect_flags("cinque-cli", "players --add a --add b --remove c --json");
    expect_flags("cinque-cli", "move hard h8 --size 19 --rule standard --seed 1 --move-time none "
                               "--nodes 9 --time-left 9 --increment 9 --memory 9 --lines 2 "
                               "--colours b --to-move black --log" +
                                   player_flags);
    expect_flags("cinque-cli", "move hard h8 --move-time 0 --contained");
    expect_flags("cinque-cli", "check hard --seed 2" + player_flags);
    expect_flags("cinque-cli", "check hard --contained");
    expect_flags("cinque-cli", "new-plugin mine --example mcts");
    expect_flags("cinque-cli", "bench --depth 30 --threads 256 --json");
}

TEST(ReleasedFlags, OfTheCommandsForMatchesAreAllTaken) {
    expect_flags("cinque-cli",
                 "match hard easy --gauntlet --games 2 --size 5 --rule freestyle --move-time 0 "
                 "--game-time 9 --increment 9 --nodes 9 --memory 9 --openings none --jobs 2 "
                 "--seed 1 --sprt 0,20 --out a --shard 1/2 --json --csv a.csv" +
                     player_flags);
    expect_flags("cinque-cli", "match hard easy --sprt 0,20,0.1,0.1 --contained");
    expect_flags("cinque-cli", "merge a b --out c --partial --json --csv c.csv");
    expect_flags("cinque-cli", "openings --count 1 --player easy --trials 2 --size 26 --rule "
                               "standard --move-time 9 --nodes 9 --jobs 2 --seed 1 --offsets -o a" +
                                   player_flags);
    expect_flags("cinque-cli", "openings --output a --contained");
}

TEST(ReleasedFlags, OfTheCommandsForGamesAreAllTaken) {
    expect_flags("cinque-cli", "convert a --to sgf --size 19 --rule standard --game 2 -o b");
    expect_flags("cinque-cli", "convert a --to psq --output b");
    expect_flags("cinque-cli", "convert a --to pos");
    expect_flags("cinque-cli", "solve h8 --size 19 --rule standard --nodes 9 --fours --json");
    expect_flags("cinque-cli",
                 "review a --game 2 --size 19 --rule standard --nodes 9 --jobs 1 -o b --json");
    expect_flags("cinque-cli", "review a --output b");
    expect_flags(
        "cinque-cli",
        "make-puzzles --count 1 --longest 20 --black easy --white easy --size 19 --seed 1");
}

TEST(ReleasedFlags, OfTheEngineAreAllTaken) {
    expect_flags("pbrain-cinque", "--player hard --seed 1");
    expect_flags("pbrain-cinque", "--plugin a --load b --id c --inspect --twin");
}

TEST(ReleasedFlags, OfTheTrainerAreAllTaken) {
    const std::string run_flags = " --weights a --seed 2 --shard 1/2 --out b";
    expect_flags("cinque-train", "start --out a");
    expect_flags("cinque-train", "play --games 1 --nodes 9" + run_flags);
    expect_flags("cinque-train", "fit a b --epochs 1 --rate 0.1" + run_flags);
    expect_flags("cinque-train", "average a b --out c");
}

TEST(ReleasedFlags, OfTheWindowAreAllTaken) {
    if (!std::filesystem::exists(sibling_program("cinque"))) {
        GTEST_SKIP() << "The window is not built";
    }
    expect_flags("cinque", "a.sgf --black human --white hard --size 19 --rule standard --seed 1" +
                               player_flags);
    expect_flags("cinque", "--contained");
    EXPECT_THAT(run_program({sibling_program("cinque"), {"--version"}}).output,
                testing::StartsWith("cinque "));
}

TEST(ReleasedFlags, GiveTheVersionAndTheShortHelp) {
    for (const std::string program : {"cinque-cli", "pbrain-cinque"}) {
        EXPECT_THAT(run_program({sibling_program(program), {"--version"}}).output,
                    testing::StartsWith(program + ' '));
        EXPECT_THAT(run_program({sibling_program(program), {"-h"}}).output,
                    testing::HasSubstr("Usage: " + program));
    }
}

TEST(ReleasedExitCodes, AreTwoForAWrongCallAndOneForAnyOtherFailure) {
    EXPECT_EQ(run_cli({"convert", "a", "--to", "doc", "--help"}).exit_code, 2);
    EXPECT_EQ(run_cli({"solve", "h8", "--no-such-flag"}).exit_code, 2);
    EXPECT_EQ(run_cli({"convert", "no-such-file.sgf", "--to", "pos"}).exit_code, 1);
}

} // namespace
} // namespace cinque::test
