#include "core/players/check/check.hpp"
#include "core/players/check/positions.hpp"
#include "tests/core/players/seated.hpp"

namespace cinque::test {
namespace {

using testing::Contains;
using testing::ElementsAre;
using testing::IsEmpty;

std::vector<std::string> failed_checks(const std::string& spec,
                                       const PlayerSettings& settings = patient_settings()) {
    PlayerChoice choice = resolve_player(spec);
    choice.info.sizes &= CINQUE_SIZE(5) | CINQUE_SIZE(15) | CINQUE_SIZE(20); // To save time.
    std::vector<std::string> failed;
    check_player(choice, settings, 1, [&](const CheckResult& result) {
        if (result.outcome == CheckOutcome::failed) {
            failed.push_back(result.id);
            EXPECT_TRUE(result.request && !result.advice.empty() && !result.log.empty());
        }
    });
    return failed;
}

TEST(Check, PassesTheExamples) {
    for (const char* example : {"starter", "greedy"}) {
        EXPECT_THAT(failed_checks(to_utf8(fixture_file(example))), IsEmpty()) << example;
    }
    EXPECT_THAT(failed_checks(to_utf8(fixture_file("mcts")) + ",playouts=5"), IsEmpty());
}

TEST(Check, PassesAnEngineThatKnowsOnlyWhatIsRequired) {
    EXPECT_THAT(failed_checks(fixture_engine("basic")), IsEmpty());
    EXPECT_THAT(failed_checks(fixture_engine("only-20")), IsEmpty());
}

TEST(Check, StopsAtAPlayerThatCannotMoveAtAll) {
    EXPECT_THAT(failed_checks(fixture_plugin("crash")), ElementsAre("first-move"));
    EXPECT_THAT(failed_checks(fixture_engine("error")), ElementsAre("first-move"));
}

TEST(Check, FindsAFaultThatOnlyACrowdedBoardShows) {
    EXPECT_THAT(failed_checks(fixture_plugin("illegal,after=100")), ElementsAre("full-boards"));
}

TEST(Check, FindsASwap2DecisionThatBreaksTheRule) {
    EXPECT_THAT(failed_checks(fixture_plugin("swapper")), IsEmpty());
    EXPECT_THAT(failed_checks(fixture_engine("swap2-colours")), IsEmpty());
    EXPECT_THAT(failed_checks(fixture_plugin("swapper,points=2")), ElementsAre("swap2"));
}

TEST(Check, FindsAPlayerThatCannotGoOnAfterPlacingItsOwnStones) {
    EXPECT_THAT(failed_checks(fixture_plugin("spent")), ElementsAre("swap2"));
}

TEST(Check, FindsAnEngineThatCrashesInSwap2Board) {
    EXPECT_THAT(failed_checks(fixture_engine("swap2-crash")), ElementsAre("swap2"));
}

TEST(Check, FindsAPlayerThatPlaysAnExcludedPoint) {
    EXPECT_THAT(failed_checks(fixture_plugin("heedless")), ElementsAre("excluded"));
}

TEST(Check, FindsChanceThatIsNotFromTheSeed) {
    EXPECT_THAT(failed_checks(fixture_plugin("dice")), Contains("repeatability"));
}

TEST(Check, FindsStateThatInstancesShare) {
    EXPECT_THAT(failed_checks(fixture_plugin("sharer")), ElementsAre("two-instances"));
}

// With so small a margin, a busy machine may fail other checks too.
TEST(Check, FindsAPlayerThatIgnoresItsTimeOrBeingStopped) {
    const PlayerSettings strict{.time_margin = Milliseconds(200)};
    EXPECT_THAT(failed_checks(fixture_plugin("late"), strict), Contains("clock"));
    EXPECT_THAT(failed_checks(fixture_plugin("late-decider"), strict), Contains("clock"));
    EXPECT_THAT(failed_checks(fixture_plugin("deaf"), strict), Contains("cancellation"));
}

TEST(Check, AsksOnlyAboutUnfinishedGames) {
    for (int size = min_board_size; size <= max_board_size; ++size) {
        const Position position = nearly_full_position(size, Rule::freestyle, 1);
        EXPECT_FALSE(Game(position).is_over()) << size;
        EXPECT_LE(position.board().free_points().size(), 2U) << size;
    }
}

} // namespace
} // namespace cinque::test
