#include "core/analysis/chance_curve.hpp"
#include "core/analysis/chance_words.hpp"
#include "core/players/catalogue.hpp"
#include "core/players/make_player.hpp"
#include "tests/support/diagram.hpp"
#include "tests/support/manual_executor.hpp"
#include "tests/support/scripted_player.hpp"

#include <gmock/gmock.h>

namespace cinque::test {
namespace {

// `chances` are the mover's, for each number of stones. The player always wants o15.
PlayerFactory estimator_of(const std::vector<double>& chances) {
    return [chances](const PlayerChoice&) {
        return std::make_unique<ScriptedPlayer>(
            [chances](const Request& request, const Watch& watch) {
                watch.report({.win_probability = chances.at(request.position.stones().size())});
                watch.report({.rank = 2, .win_probability = 0});
                return Point{14, 14};
            });
    };
}

TEST(ChanceCurve, MarksALargeDropAndCreditsAMoveThatWasNotForeseen) {
    ManualExecutor executor;
    const ChanceCurve curve(executor, estimator_of({0.5, 0.6, 0.5, 0.25, 0.75}), {PlayerChoice()},
                            game_of("h8 h9 h10 h11"), [] {});
    executor.pass(Milliseconds(0));
    std::vector<double> blacks;
    std::vector<bool> drops;
    for (const std::optional<Outlook>& outlook : curve.outlooks()) {
        drops.push_back(curve.is_drop(blacks.size()));
        blacks.push_back(outlook.value().chance_of(Stone::black));
    }
    EXPECT_THAT(blacks, testing::Pointwise(testing::DoubleEq(), {0.5, 0.4, 0.75, 0.75, 0.75}));
    EXPECT_THAT(drops, testing::ElementsAre(false, true, false, false, false));
    EXPECT_EQ(render(describe_drop(*curve.outlooks()[1], {7, 8}, *curve.outlooks()[2])),
              "Estimate: h9 lowers the chance of White from 60% to 25%.");
}

TEST(ChanceCurve, KeepsTheEndOfTheGameWhenCutShort) {
    ManualExecutor executor;
    std::optional<ChanceCurve> curve;
    curve.emplace(executor, estimator_of({0.5, 0.5, 0.5}), Seat{PlayerChoice()}, game_of("h8 h9"),
                  [&] { curve->cut_short(); });
    executor.pass(Milliseconds(0));
    EXPECT_FALSE(curve->is_running());
    EXPECT_TRUE(curve->outlooks()[2]);
    EXPECT_FALSE(curve->outlooks()[1]);
}

TEST(ChanceCurve, OfMasterCountsDownAProvenWinToTheFive) {
    ManualExecutor executor;
    const ChanceCurve curve(
        executor, [](const PlayerChoice& choice) { return make_player(choice); },
        {resolve_player("master,depth=4")}, game_of("h8 a1 i8 a15 j8 o1 k8 l8 g8"), [] {});
    executor.pass(Milliseconds(0));
    const auto& outlooks = curve.outlooks();
    EXPECT_EQ(render(describe_outlook(outlooks[6].value())), "Black wins in 2.");
    EXPECT_EQ(render(describe_outlook(outlooks[7].value())), "Black wins in 1.");
    EXPECT_EQ(render(describe_outlook(outlooks[8].value())), "Black wins in 1.");
    EXPECT_EQ(outlooks[9].value().chance_of(Stone::black), 1);
    EXPECT_THAT(render(describe_outlook(outlooks[0].value())), testing::StartsWith("Estimate: "));
}

} // namespace
} // namespace cinque::test
