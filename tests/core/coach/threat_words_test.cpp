#include "core/coach/threat_words.hpp"
#include "tests/core/coach/games.hpp"
#include "tests/support/diagram.hpp"

#include <gmock/gmock.h>

namespace cinque::test {
namespace {

std::string described(const Position& position) {
    return render(describe_threats(position));
}

std::string reason(const Position& position, std::string_view point) {
    return render(explain_move(position, at(point)));
}

} // namespace

TEST(ThreatWords, NameAnOpenThreeAndEveryBlockThatWorks) {
    EXPECT_EQ(described(game_of("a1 g7 a15 h8 o1 i9").position()),
              "White has an open three, g7 to i9. Block at f6 or j10, or make a four.");
    EXPECT_EQ(described(diagram({".OO.O."})),
              "White has an open three, b1 to e1. Block at a1, d1 or f1, or make a four.");
    EXPECT_EQ(described(diagram({"X.OOO.."})),
              "White has an open three, c1 to e1. Block at b1, f1 or g1, or make a four.");
}

TEST(ThreatWords, PutTheMostUrgentThreatFirst) {
    EXPECT_EQ(described(diagram({"XOOOO.", "OXXXX."})),
              "Black has a four, b1 to e1, and wins at f1.");
    EXPECT_EQ(described(diagram({"XOOOO.", "..XXX."})), "White has a four, b2 to e2. Block at f2.");
    EXPECT_EQ(described(diagram({"..OOO.", "..XXX."})),
              "Black has an open three, c1 to e1, and can make an open four at b1.");
}

TEST(ThreatWords, SayWhenNoBlockIsEnough) {
    EXPECT_EQ(described(diagram({".OOOO."})),
              "White has an open four, b1 to e1. One stone cannot block both ends.");
    EXPECT_EQ(described(diagram({"O.OOO.O"})),
              "White has a double four. One stone cannot block both b1 and f1.");
    EXPECT_THAT(described(diagram({"..OOO..", "..OOO.."})), testing::HasSubstr("only fours"));
}

TEST(ThreatWords, NameAForkWhenThereIsNoLine) {
    EXPECT_EQ(described(game_of(double_three_ready).position()),
              "Black can make a double three at j8.");
}

TEST(ThreatWords, ComeWithThePointsThatTheyName) {
    using testing::ElementsAre;
    EXPECT_THAT(urgent_threat(diagram({".OO.O."})).points,
                ElementsAre(at("a1"), at("d1"), at("f1")));
    EXPECT_THAT(urgent_threat(diagram({"XOOOO.", "..XXX."})).points, ElementsAre(at("f2")));
    const ThreatNote fork = urgent_threat(game_of(double_three_ready).position());
    EXPECT_THAT(fork.points, ElementsAre(at("j8")));
    EXPECT_EQ(fork.fork, ForkKind::double_three);
}

TEST(ThreatWords, FollowTheRuleInForce) {
    EXPECT_EQ(described(diagram({"OOO.OOX"})), "White has a four, a1 to f1. Block at d1.");
    EXPECT_EQ(described(diagram({"OOO.OOX"}, Stone::black, Rule::standard)),
              "Neither side has a four or an open three.");
}

TEST(ThreatWords, GiveTheReasonForAMove) {
    EXPECT_EQ(reason(diagram({"XXXX."}), "e1"), "e1 makes five and wins.");
    EXPECT_EQ(reason(diagram({"OOOO."}), "e1"), "e1 blocks the four, a1 to d1.");
    EXPECT_EQ(reason(diagram({".XXX."}), "e1"), "e1 makes an open four, b1 to e1.");
    EXPECT_EQ(reason(diagram({"XXX.."}), "d1"), "d1 makes a four, which White must block at e1.");
    EXPECT_EQ(reason(diagram({"..OOO."}), "f1"), "f1 blocks the open three, c1 to e1.");
    EXPECT_EQ(reason(diagram({"..XX."}), "e1"), "e1 makes an open three, c1 to e1.");
    EXPECT_EQ(reason(diagram({"..OO."}), "e1"), "e1 gets in the way of White.");
    EXPECT_EQ(reason(diagram({"..X"}), "d1"), "d1 builds a line for Black.");

    Position fork = game_of(double_three_ready).position();
    EXPECT_EQ(reason(fork, "j8"), "j8 makes a double three.");
    fork.set_to_move(Stone::white);
    EXPECT_EQ(reason(fork, "j8"), "j8 takes the point where Black could make a double three.");
}

} // namespace cinque::test
