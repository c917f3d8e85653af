#include "core/analysis/analysis_status.hpp"
#include "core/analysis/analyst.hpp"
#include "core/analysis/chance_words.hpp"
#include "core/game/notation.hpp"
#include "core/judge/best_lines.hpp"
#include "core/players/catalogue.hpp"
#include "core/players/make_player.hpp"
#include "tests/support/diagram.hpp"
#include "tests/support/manual_executor.hpp"
#include "tests/support/scripted_player.hpp"

#include <gmock/gmock.h>

namespace cinque::test {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

Report estimate_of(int rank, double chance, std::string_view line) {
    return {.rank = rank, .win_probability = chance, .line = parse_points(line)};
}

std::vector<std::string> rows_of(const std::vector<Report>& lines) {
    std::vector<std::string> rows;
    rows.reserve(lines.size());
    for (const Report& report : lines) {
        rows.push_back(render(describe_line(report)));
    }
    return rows;
}

TEST(BestLines, PutProofsAroundEstimatesWhateverTheirRanks) {
    BestLines lines(Position(), 6);
    lines.take({.rank = 1, .proven = -2, .line = parse_points("a1")});
    lines.take({.rank = 2, .proven = -9, .line = parse_points("a2")});
    lines.take(estimate_of(3, 0, "a3"));
    lines.take(estimate_of(4, 1, "a4"));
    lines.take({.rank = 5, .proven = 7, .line = parse_points("a5")});
    lines.take({.rank = 6, .proven = 3, .line = parse_points("a6 b6")});
    EXPECT_THAT(rows_of(lines.sorted()),
                ElementsAre("a6: wins in 3, then b6", "a5: wins in 7", "a4: about 99%",
                            "a3: about 1%", "a2: loses in 9", "a1: loses in 2"));
}

TEST(BestLines, KeepBothMovesWhenTheyTradeRanks) {
    BestLines lines(Position(), 2);
    lines.take(estimate_of(1, 0.6, "h8"));
    lines.take(estimate_of(2, 0.5, "g7"));
    lines.take(estimate_of(1, 0.7, "g7"));
    EXPECT_THAT(rows_of(lines.sorted()), ElementsAre("g7: about 70%", "h8: about 60%"));
}

TEST(BestLines, DropWhatIsIllegalOrWasNotAskedFor) {
    BestLines lines(game_of("h8 a1 h9 a2 h10 a3 h11 a5").position(), 2);
    EXPECT_FALSE(lines.take(estimate_of(1, 0.5, "h8 g7")));
    EXPECT_FALSE(lines.take(estimate_of(1, 0.5, "")));
    EXPECT_FALSE(lines.take(estimate_of(3, 0.5, "g7")));
    EXPECT_TRUE(lines.take(estimate_of(1, 0.9, "h12 a4")));
    EXPECT_TRUE(lines.take(estimate_of(2, 0.5, "g7 g8 g7 g9")));
    EXPECT_THAT(rows_of(lines.sorted()), ElementsAre("h12: about 90%", "g7: about 50%, then g8"));
}

TEST(ChanceWords, TellAnEstimateFromAProofAndFromABareMove) {
    const auto said = [](const Report& report) {
        return render(describe_best_line(report, Stone::white)) + '|' + render(badge_of(report));
    };
    const std::vector line = parse_points("h8");
    EXPECT_EQ(said(estimate_of(1, 0.624, "h8")), "Estimate: Black 38%, White 62%.|62");
    EXPECT_EQ(said({.proven = 7, .line = line}), "White can force a win within 7 moves.|W7");
    EXPECT_EQ(said({.proven = -4, .line = line}), "Black can force a win within 4 moves.|L4");
    EXPECT_EQ(said({.line = line}), "It would play h8.|");
}

class TheAnalyst : public testing::Test {
protected:
    ManualExecutor executor;
    std::vector<Request> requests;
    bool reports = true;
    int news = 0;
    // It likes the first free point, the more the more stones there are.
    Analyst analyst{executor,
                    [this](const PlayerChoice&) {
                        return std::make_unique<ScriptedPlayer>(
                            [this](const Request& request, const Watch& watch) {
                                return answer(request, watch);
                            });
                    },
                    {PlayerChoice{.info = {.id = judges_player_id}}},
                    [this] { ++news; }};

private:
    Point answer(const Request& request, const Watch& watch) {
        requests.push_back(request);
        const Board& board = request.position.board();
        const Point move = board.free_points().front();
        for (int count = 0; reports && count < 1000; ++count) {
            watch.report({.win_probability = board.stone_count() / 10.0, .line = {move}});
        }
        return move;
    }
};

TEST_F(TheAnalyst, AsksForMoreLinesOfAPlayerThatIgnoresExclusionsAndHidesThosePoints) {
    analyst.set_line_count(2);
    analyst.follow(game_of("h8").position());
    analyst.exclude(at("h8"));
    analyst.exclude(at("a1"));
    executor.pass(Milliseconds(500));
    EXPECT_THAT(requests.back().excluded, ElementsAre(at("a1")));
    EXPECT_EQ(requests.back().limits.lines, 3);
    EXPECT_THAT(analyst.lines(), IsEmpty());
    EXPECT_THAT(render(verdict_of(analyst).at(0)), testing::EndsWith("offers no other move."));

    analyst.follow(game_of("h8 h9").position());
    executor.pass(Milliseconds(500));
    EXPECT_EQ(requests.back().limits.lines, 2);
    EXPECT_THAT(rows_of(analyst.lines()), ElementsAre("a1: about 20%"));
}

TEST(AnAnalysisWithoutTheOnlyDefence, SaysSoAndTellsTheJudgeNoLoss) {
    ManualExecutor executor;
    const auto judge = std::make_shared<Judge>();
    Analyst analyst(
        executor, [](const PlayerChoice& player) { return make_player(player); },
        {resolve_player("master")}, [] {});
    analyst.share_with(judge);
    const Position position = game_of("h8 g8 i8 a1 j8 a15 k8").position();
    analyst.follow(position);
    analyst.exclude(at("l8"));
    executor.pass(Milliseconds(500));
    EXPECT_EQ(render(verdict_of(analyst).at(0)), "Excluded: l8.");
    EXPECT_LT(analyst.lines().at(0).proven, 0);
    EXPECT_FALSE(judge->known(position));
}

TEST_F(TheAnalyst, GivesAPlayerNoLimitOnceItHasReported) {
    analyst.follow(game_of("h8").position());
    executor.pass(Milliseconds(500));
    EXPECT_THAT(rows_of(analyst.lines()), ElementsAre("a1: about 10%"));
    ASSERT_EQ(requests.size(), 2U);
    EXPECT_EQ(requests[0].limits, (Limits{.move_time = Milliseconds(1000), .lines = 3}));
    EXPECT_EQ(requests[1].limits, Limits{.lines = 3});
    EXPECT_LE(news, 3); // Of 2,000 reports.
}

TEST_F(TheAnalyst, ShowsASilentPlayersMoveAlone) {
    reports = false;
    analyst.follow(game_of("a1").position());
    executor.pass(Milliseconds(500));
    EXPECT_THAT(rows_of(analyst.lines()), ElementsAre("b1"));
    EXPECT_EQ(requests.size(), 1U);
}

TEST_F(TheAnalyst, NeverHoldsALineOfAnEarlierPosition) {
    for (int jobs_before_the_move = 0; jobs_before_the_move < 8; ++jobs_before_the_move) {
        analyst.follow(game_of("h8").position());
        for (int job = 0; job < jobs_before_the_move; ++job) {
            executor.run_one();
        }
        analyst.follow(game_of("h8 h9").position());
        EXPECT_THAT(analyst.lines(), IsEmpty());
        for (int job = 0; job < 8; ++job) {
            executor.run_one();
            EXPECT_THAT(rows_of(analyst.lines()), testing::Each("a1: about 20%"));
        }
        executor.pass(Milliseconds(500));
        EXPECT_EQ(analyst.lines().size(), 1U);
    }
}

TEST_F(TheAnalyst, RestsWithoutAPositionAndGoesOnWithTheSameOne) {
    analyst.follow(game_of("h8").position());
    analyst.follow(std::nullopt);
    executor.pass(Milliseconds(500));
    EXPECT_THAT(requests, IsEmpty());
    analyst.follow(game_of("h8").position());
    executor.pass(Milliseconds(500));
    analyst.follow(game_of("h8").position());
    EXPECT_EQ(analyst.lines().size(), 1U);
}

TEST_F(TheAnalyst, StartsFromWhatTheJudgeKnowsAndTeachesIt) {
    const auto judge = std::make_shared<Judge>();
    const Position position = game_of("h8 h9").position();
    judge->add_search(position, {{}, {{Value::win_in(9), {at("i8")}}}});
    analyst.share_with(judge);
    analyst.follow(position);
    EXPECT_THAT(rows_of(analyst.lines()), ElementsAre("i8: wins in 9"));
    executor.pass(Milliseconds(500));
    EXPECT_EQ(rows_of(analyst.lines()).at(0), "i8: wins in 9");

    const Position next = game_of("h8 h9 i8").position();
    analyst.follow(next);
    executor.pass(Milliseconds(500));
    EXPECT_THAT(rows_of(analyst.lines()), ElementsAre("a1: loses in 8"));

    const Position other = game_of("g7 g8 g9").position();
    analyst.follow(other);
    executor.pass(Milliseconds(500));
    EXPECT_EQ(judge->known(other).value_or(Evaluation()).value, Value{0.3});
}

TEST(Analysis, RestsWhileAPlayerOfTheGameIsOnTheClock) {
    ManualExecutor executor;
    const Game shown;
    GameTree tree;
    Table game(tree, executor, {}, {});
    game.start({{resolve_player("hard")}}, 0);
    EXPECT_TRUE(reason_to_rest(shown, false, game).empty());
    game.start({{resolve_player("master")}}, 0);
    EXPECT_EQ(render(reason_to_rest(shown, false, game)),
              "The analysis rests while Master 8 thinks.");
}

TEST(AnalystSeat, IsMasterAtFullStrengthOrSaysWhyThePlayerIsMissing) {
    const auto resolve = [](const std::string& spec) { return resolve_player(spec); };
    EXPECT_EQ(analyst_seat("master,strength=1", resolve, 2).player->options,
              (OptionValues{{"threads", "2"}}));

    ManualExecutor executor;
    Analyst analyst(executor, {}, analyst_seat("nobody", resolve, 2), [] {});
    analyst.follow(Position());
    executor.pass(Milliseconds(0));
    EXPECT_THAT(render(analyst.fault().value().reason),
                testing::StartsWith("nobody is not available"));
}

} // namespace
} // namespace cinque::test
