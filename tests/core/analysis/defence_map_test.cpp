#include "core/analysis/analysis_status.hpp"
#include "core/analysis/defence_map.hpp"
#include "tests/support/diagram.hpp"
#include "tests/support/manual_executor.hpp"

#include <gmock/gmock.h>

namespace cinque::test {
namespace {

class TheDefenceMap : public testing::Test {
protected:
    DefenceMap map_of(const Game& game) {
        mapper.follow(game.position());
        EXPECT_FALSE(mapper.map());
        executor.pass({});
        return mapper.map().value();
    }

    static std::string said_of(const DefenceMap& map) {
        std::string text;
        for (const Message& sentence : describe_defences(map)) {
            text += render(sentence) + '|';
        }
        return text;
    }

    ManualExecutor executor;
    std::shared_ptr<Judge> judge = std::make_shared<Judge>();
    DefenceMapper mapper{executor, judge, [] {}};
};

TEST_F(TheDefenceMap, FindsTheOneBlockOfAThreeAndHowSoonEachOtherPointLoses) {
    const Game game =
        game_of("g9 h8 i6 h9 h6 g8 f8 h10 h11 i10 j11 j10 g10 i9", 15, Rule::standard);
    const DefenceMap map = map_of(game);
    // The block also wins, but by some 30 moves, which a search may or may not get to prove.
    EXPECT_THAT(
        said_of(map),
        testing::AnyOf(
            "White threatens to win in 2.|Only g7 seems to hold.|Unmarked points lose in 2.|",
            "White threatens to win in 2.|g7 holds, and wins for Black.|Unmarked points lose in "
            "2.|"));
    EXPECT_EQ(map.losing.size() + 1, game.board().free_points().size());
    EXPECT_EQ(map.find_notable(at("a1")), nullptr);

    // The other end stops the open four, and loses later. The judge says the same to anybody.
    ASSERT_NE(map.find_notable(at("k11")), nullptr);
    const Candidate& other_end = *map.find_notable(at("k11"));
    EXPECT_LT(other_end.value.proven, -2);
    EXPECT_EQ(judge->evaluate_move(game.position(), at("k11")).value, other_end.value);
}

TEST_F(TheDefenceMap, SaysWhenNothingHoldsOrTheDefenderIsQuicker) {
    EXPECT_EQ(said_of(map_of(game_of("c4 a1 d4 a7 e4 g1 b4", 7))),
              "Black threatens to win in 1.|No point holds.|Unmarked points lose in 1.|");
    EXPECT_THAT(said_of(map_of(game_of("c4 c2 d4 d2 e4 e2", 7))),
                testing::HasSubstr(" holds, and wins for Black."));
}

TEST_F(TheDefenceMap, IsEmptyWithoutAThreat) {
    const DefenceMap map = map_of(game_of("h8 h9"));
    EXPECT_EQ(map.threat, 0);
    EXPECT_THAT(map.losing, testing::IsEmpty());
}

} // namespace
} // namespace cinque::test
