#include "core/game/notation.hpp"
#include "core/judge/find_win.hpp"
#include "core/judge/judge.hpp"
#include "core/judge/threat_solver.hpp"
#include "core/players/catalogue.hpp"
#include "core/players/make_player.hpp"
#include "core/text/error.hpp"
#include "tests/support/diagram.hpp"
#include "tests/support/scripted_player.hpp"

#include <gmock/gmock.h>

#include <map>
#include <string>

namespace cinque::test {
namespace {

// A judge whose player reports what the test has written down, by the number of stones.
class ScriptedJudge : public testing::Test {
protected:
    static Report line(std::string_view moves, double chance, int proven = 0) {
        return {.win_probability = chance, .proven = proven, .line = parse_points(moves)};
    }

    static Position position(std::string_view moves) { return game_of(moves).position(); }

    Answer answer(const Request& request, const Watch& watch) {
        asked.push_back(request.position.stones().size());
        std::vector<Report> reports = script.at(asked.back());
        for (std::size_t index = 0; index < reports.size(); ++index) {
            reports[index].rank = static_cast<int>(index) + 1;
            watch.report(reports[index]);
        }
        return reports.front().line.front();
    }

    std::map<std::size_t, std::vector<Report>> script;
    std::vector<std::size_t> asked;
    Judge judge{[this] {
        return std::make_unique<ScriptedPlayer>(
            [this](const Request& request, const Watch& watch) { return answer(request, watch); });
    }};
};

TEST_F(ScriptedJudge, AsksAgainOnlyForMoreEffortAndKnowsAPositionInAnyOrder) {
    script[3] = {line("j8", 0.4), line("g8", 0.3)};
    EXPECT_EQ(judge.evaluate(position("h8 h9 i8"), {100, 2}).value, Value{0.4});
    EXPECT_EQ(judge.evaluate(position("i8 h9 h8"), {50, 1}).moves.size(), 2U);
    EXPECT_EQ(asked.size(), 1U);
    judge.evaluate(position("h8 h9 i8"), {200, 1});
    EXPECT_EQ(asked.size(), 2U);
    EXPECT_FALSE(judge.known(game_of("h8 h9 i8", 15, Rule::standard).position()));
}

TEST_F(ScriptedJudge, FollowsAForcedBlockToWhereThereIsAChoice) {
    script[8] = {line("h9", 1, 6)};
    const Evaluation evaluation = judge.evaluate(position("h8 g8 i8 a1 j8 a15 k8"));
    EXPECT_THAT(asked, testing::ElementsAre(8));
    EXPECT_EQ(evaluation.value, Value::loss_in(6));
    EXPECT_EQ(format_points(evaluation.moves.at(0).line), "l8h9");
}

TEST_F(ScriptedJudge, NeedsNoSearchForAFiveOrAnOpenFour) {
    const Position open_four = position("h8 a1 i8 a15 j8 o1 k8");
    EXPECT_EQ(judge.evaluate(open_four).value, Value::loss_in(1));
    EXPECT_EQ(judge.evaluate_move(position("h8 a1 i8 a15 j8 o1 k8 g8"), at("l8")).value,
              Value::win_in(1));
    EXPECT_EQ(format_points(judge.winning_line(open_four).moves), "g8l8");
    EXPECT_THAT(asked, testing::IsEmpty());
}

TEST_F(ScriptedJudge, CarriesAProofBackAndThenPrefersTheNextBestMove) {
    script[1] = {line("h9", 0.4), line("i9", 0.3)};
    script[2] = {line("i8", 1, 7)};
    judge.evaluate(position("h8"), {100, 2});
    EXPECT_EQ(judge.evaluate_move(position("h8"), at("h9")).value, Value::loss_in(7));
    const Evaluation evaluation = judge.evaluate(position("h8"), {100, 2});
    EXPECT_EQ(evaluation.value, Value{0.3});
    EXPECT_EQ(evaluation.moves.at(0).move(), at("i9"));
}

TEST_F(ScriptedJudge, CallsAPositionLostOnlyOnceEveryMoveIsRefuted) {
    script[1] = {line("h9", 0.4)};
    script[2] = {line("i8", 1, 7)};
    judge.evaluate(position("h8"));
    judge.evaluate_move(position("h8"), at("h9"));
    EXPECT_FALSE(judge.evaluate(position("h8")).value.is_loss());

    script[1] = {line("h9", 0.4), line("i9", 0, -3)};
    EXPECT_EQ(judge.evaluate(position("h8"), {.lines = 2}).value, Value::loss_in(7));
}

TEST_F(ScriptedJudge, DropsADeepSearchsChoiceOnceAWiderOneRulesItOut) {
    script[1] = {line("h9", 0.4)};
    judge.evaluate(position("h8"), {1000, 1});
    script[1] = {line("i9", 0.3), line("g9", 0, -4)};
    const Evaluation evaluation = judge.evaluate(position("h8"), {100, 2});
    EXPECT_EQ(evaluation.moves.at(0), (Candidate{{0.3}, {at("i9")}}));
    EXPECT_EQ(evaluation.find(at("h9"))->value, Value::loss_in(4));
    EXPECT_TRUE(evaluation.has_one_defence);

    Judge later;
    later.restore(position("h8"), evaluation);
    EXPECT_EQ(later.known(position("h8")), evaluation);
}

TEST_F(ScriptedJudge, CallsADefenceTheOnlyOneOnlyWhenNoOtherStands) {
    script[1] = {line("h9", 0.4), line("a1", 0.1), line("a2", 0.1), line("a3", 0.1)};
    judge.evaluate(position("h8"), {10, 4});
    script[1] = {line("h9", 0.4), line("i9", 0.3), line("g9", 0, -4)};
    judge.evaluate(position("h8"), {100, 3});
    script[1] = {line("h9", 0.4)};
    EXPECT_FALSE(judge.evaluate(position("h8"), {1000, 1}).has_one_defence);

    script[2] = {line("i8", 1, 7)};
    judge.evaluate_move(position("h8"), at("i9"));
    EXPECT_TRUE(judge.evaluate(position("h8"), {1000, 1}).has_one_defence);
}

TEST_F(ScriptedJudge, TakesASavedLosingMoveForNoProofAgainstTheOthers) {
    judge.restore(
        position("h8"),
        {Stone::white, {0.4}, {{{0.4}, {at("h9")}}, {Value::loss_in(5), {at("a1")}}}, 1000});
    script[2] = {line("i8", 0.7)};
    judge.evaluate_move(position("h8"), at("i9"), {10});
    EXPECT_EQ(judge.evaluate(position("h8"), {10}).find(at("i9"))->value, Value{0.3});
}

TEST_F(ScriptedJudge, CarriesAProofForward) {
    script[2] = {line("i8 j8 g9", 1, 7)};
    judge.evaluate(position("h8 h9"));
    judge.connect(position("h8 h9"), at("i8"));
    judge.connect(position("h8 h9 i8"), at("a1"));
    EXPECT_EQ(judge.known(position("h8 h9 i8")).value_or(Evaluation()).value, Value::loss_in(6));
    EXPECT_EQ(judge.known(position("h8 h9 i8 a1")).value_or(Evaluation()).value, Value::win_in(6));
}

TEST_F(ScriptedJudge, DoesNotCountAStoppedSearchAsDone) {
    script[1] = {line("h9", 0.4)};
    StopSignal stop;
    stop.abandon();
    EXPECT_THAT(judge.evaluate(position("h8"), {}, &stop).moves, testing::IsEmpty());
    EXPECT_EQ(judge.evaluate(position("h8")).value, Value{0.4});
}

TEST(Judge, NamesAPlayerThatReportsNothing) {
    Judge judge([] { return make_player(resolve_player("easy")); });
    EXPECT_THAT([&] { judge.evaluate(game_of("h8").position()); },
                testing::ThrowsMessage<Error>(testing::HasSubstr("Easy does not say")));
}

TEST(Judge, ProvesAWinWithAQuietMoveAndPlaysItOutToTheFive) {
    Game game = game_of("h8 a1 i8 a15");
    Judge judge;
    EXPECT_TRUE(judge.evaluate(game.position()).value.is_win());
    for (const Point move : judge.winning_line(game.position()).moves) {
        game.play(move);
    }
    EXPECT_EQ(game.result(), Result::black_wins);
}

TEST(FindWin, StaysWithinItsNodesAndKeepsTheSolversVerdict) {
    const Position quiet = game_of("h8 h9 i8 j8").position();
    const Solution alone = solve(quiet);
    ASSERT_EQ(alone.verdict, Verdict::none);
    Judge judge;
    EXPECT_EQ(find_win(judge, quiet, alone.nodes + 1).verdict, Verdict::none);

    for (const std::int64_t nodes : {1, 3'000, 30'000}) {
        Judge fresh;
        const Solution solution = find_win(fresh, game_of("h8 a1 i9 a15").position(), nodes);
        EXPECT_LE(solution.nodes, nodes);
        EXPECT_LE(fresh.nodes_searched(), solution.nodes);
    }
}

} // namespace
} // namespace cinque::test
