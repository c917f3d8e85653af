#include "core/players/ask.hpp"
#include "core/players/catalogue.hpp"
#include "core/players/loading/python_script.hpp"
#include "core/players/make_player.hpp"
#include "core/players/player_file.hpp"
#include "core/system/process/command_line.hpp"
#include "core/text/error.hpp"
#include "core/text/strings.hpp"
#include "tests/support/run_program.hpp"
#include "tests/support/temporary_folder.hpp"

#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

namespace cinque::test {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

class PythonPlayer : public testing::Test {
protected:
    void SetUp() override {
        try {
            python_ = quote_argument(to_utf8(find_python("A test")));
        } catch (const Error& error) {
            GTEST_SKIP() << error.what();
        }
    }

    std::string script(const std::string& name, const std::string& source) {
        write_file(folder_ / name, source);
        return to_utf8(folder_ / name);
    }

    // Alone in its folder, so that the module comes from the SDK. `body` is on line 4.
    std::string player_that(const std::string& body) {
        return script("mine.py", "import cinque\nclass Mine(cinque.Player):\n"
                                 "  def choose_move(self, request):\n    " +
                                     body + "\ncinque.run(Mine)\n");
    }

    TemporaryFolder folder_;
    std::string python_;
};

TEST_F(PythonPlayer, DecidesSwap2AndHeedsExcludedPointsIfItSaysSo) {
    const std::string player = script("swapper.py", R"(import cinque
class Swapper(cinque.Player):
  heeds_excluded = True
  sizes = [15]
  def choose_move(self, request):
    return next(p for p in request.board.free_points() if p not in request.excluded)
  def decide_swap2(self, request):
    return request.board.free_points()[:{0: 3, 3: 2, 5: 0}[len(request.board.moves)]]
cinque.run(Swapper)
)");
    const auto answer = [&](const std::string& moves, const std::string& flag) {
        return std::string(trim(run_cli({"move", player, moves, flag}).output));
    };
    EXPECT_EQ(answer("", "--swap2"), "open a1b1c1");
    EXPECT_EQ(answer("a1h8i9", "--swap2"), "two b1c1");
    EXPECT_EQ(answer("a1h8i9b1c1", "--swap2"), "black");
    EXPECT_EQ(answer("a1", "--exclude=b1c1"), "d1");
}

TEST_F(PythonPlayer, TheExamplePassesTheCheckAndPlaysATournament) {
    ASSERT_EQ(run_cli({"new-plugin", "ada", "--example", "python"}, {}, folder_.path()).exit_code,
              0);
    const std::string player = to_utf8(folder_ / "ada" / "player.py");
    // Two sizes in place of all, which take long.
    std::string source = read_file(to_path(player), mebibyte);
    source.insert(source.find("    version ="), "    sizes = (5, 9)\n");
    write_file(to_path(player), source);
    const ProgramRun check = run_cli({"check", player, "--time-margin", "20000"});
    EXPECT_THAT(check.output, HasSubstr("Ada passed.")) << check;

    const ProgramRun match = run_cli({"match", player, player + ",defence=10", "easy", "--size",
                                      "9", "--games", "2", "--time-margin", "20000", "--json"});
    ASSERT_EQ(match.exit_code, 0) << match;
    EXPECT_EQ(nlohmann::json::parse(match.output).at("games"), 6);
    EXPECT_THAT(match.errors, Not(HasSubstr("forfeit")));
    EXPECT_THAT(run_cli({"move", player + ",defence=5", "h8"}).errors, HasSubstr("from 10 to 90"));
}

TEST_F(PythonPlayer, GetsTheRequestAndPassesOnItsReports) {
    const auto player = make_player(resolve_player(player_that(
        "print('noise'); request.report([(1, 2)], depth=request.to_move, nodes=request.nodes, "
        "score=request.seed, chance=0.25); return request.board.moves[0].point.step((0, 1))")));
    Request request{Position(19, Rule::standard), {.nodes = 500}, 77};
    request.position.play({3, 4});
    Report heard;
    const Reply reply =
        ask(*player, request, {.report = [&](const Report& sent) { heard = sent; }});
    ASSERT_EQ(reply.fault(), nullptr) << render(reply.fault()->reason);
    EXPECT_EQ(reply.point(), (Point{3, 5}));
    EXPECT_EQ(heard.depth, 2);
    EXPECT_EQ(heard.nodes, 500);
    EXPECT_EQ(heard.score, 77);
    EXPECT_EQ(heard.win_probability, 0.25);
    EXPECT_THAT(heard.line, testing::ElementsAre(Point{1, 2}));
}

TEST_F(PythonPlayer, AnEditCountsFromTheNextGameUnlessTheScriptIsPinned) {
    const PlayerChoice choice = resolve_player(player_that("return 0, 0"));
    const PlayerChoice of_a_match = pinned(choice);
    const auto player = make_player(choice);
    EXPECT_EQ(ask(*player, {Position()}).point(), (Point{0, 0}));
    player_that("return 10, 10");
    player->new_game();
    EXPECT_EQ(ask(*player, {Position()}).point(), (Point{10, 10}));
    EXPECT_EQ(ask(*make_player(of_a_match), {Position()}).point(), (Point{0, 0}));
}

TEST_F(PythonPlayer, AFailureNamesTheScriptAndShowsItsError) {
    EXPECT_THAT(run_cli({"move", player_that("return 1 // 0"), "h8"}).errors,
                AllOf(HasSubstr("Mine failed: ZeroDivisionError"), HasSubstr("mine.py, line 4)")));
    EXPECT_THAT(run_cli({"move", player_that("return )"), "h8"}).errors,
                AllOf(HasSubstr("mine.py failed while loading"), HasSubstr("line 4"),
                      HasSubstr("SyntaxError"), Not(HasSubstr("<string>"))));
    EXPECT_THAT(run_cli({"move", script("idle.py", "import cinque\n"), "h8"}).errors,
                HasSubstr("idle.py ended without calling cinque.run()"));

    const std::string engine = script("engine.py", "import nowhere_to_be_found\n");
    for (const ProgramRun& run :
         {run_cli({"players", "--add", python_ + ' ' + quote_argument(engine)}),
          run_cli({"match", engine, "easy", "--size", "9", "--games", "1"})}) {
        EXPECT_THAT(run.errors, AllOf(HasSubstr("engine.py"), HasSubstr("ModuleNotFoundError")));
    }
}

TEST_F(PythonPlayer, AnEngineThatNeverFlushesIsHeardAsAFileAndAdvisedAsACommand) {
    const std::string engine = script("engine.py", "import sys\nfor line in sys.stdin:\n"
                                                   "  if line.startswith('START'): print('OK')\n"
                                                   "  if line.startswith('BEGIN'): print('0,0')\n");
    EXPECT_EQ(run_cli({"move", engine, ""}).output, "a15\n");
    // -E, so that PYTHONUNBUFFERED cannot help it.
    EXPECT_THAT(
        run_cli({"move", python_ + " -E " + quote_argument(engine), "", "--start-limit", "200"})
            .errors,
        HasSubstr("flush=True"));
}

TEST_F(PythonPlayer, PlaysInOtherManagersThroughPbrainCinque) {
    const ProgramRun run = run_program(
        {sibling_program("pbrain-cinque"), {"--player", player_that("return 2, 0")}}, "START 15\n");
    EXPECT_THAT(run.output, HasSubstr("OK\n")) << run;
}

TEST_F(PythonPlayer, SeveralAreAddedAtOnceAndABrokenOneKeepsNoOtherOut) {
    const std::string good = player_that("return 0, 0");
    const ProgramRun run =
        run_cli({"players", "--add", script("bad.py", "import cinque\n1 +\n"), good});
    EXPECT_EQ(run.exit_code, 1);
    EXPECT_THAT(run.errors, AllOf(HasSubstr("bad.py"), HasSubstr("The other player was added.")));
    EXPECT_EQ(run_cli({"move", "mine", "h8"}).output, "a1\n");
    EXPECT_EQ(run_cli({"players", "--remove", "mine"}).exit_code, 0);
}

} // namespace
} // namespace cinque::test
