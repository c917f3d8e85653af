#include "tests/support/diagram.hpp"

#include <cinque/tactics/threats.hpp>

#include <gmock/gmock.h>

namespace cinque::test {
namespace {

std::vector<Threat> lines_in(std::string_view row, Rule rule = Rule::freestyle) {
    return find_threats(diagram({row}, Stone::black, rule).board()).lines;
}

} // namespace

TEST(Threats, ABrokenThreeIsOpenAtItsGap) {
    const Threat three{
        ThreatKind::open_three, Stone::black, {at("b1"), at("c1"), at("e1")}, {at("d1")}};
    EXPECT_EQ(lines_in(".XX.X."), std::vector{three});
}

TEST(Threats, AThreeWithoutRoomForAnOpenFourIsNoThreat) {
    EXPECT_TRUE(lines_in("O.XXX.O").empty());
}

TEST(Threats, AnOpenFourIsOneThreatWithTwoPoints) {
    const Threat four{ThreatKind::open_four,
                      Stone::white,
                      {at("b1"), at("c1"), at("d1"), at("e1")},
                      {at("a1"), at("f1")}};
    EXPECT_EQ(lines_in(".OOOO."), std::vector{four});
}

TEST(Threats, ALineThatCanOnlyBecomeSixIsNoThreatWhenExactlyFiveWin) {
    EXPECT_EQ(lines_in("XXX.XXO").size(), 1U);
    EXPECT_TRUE(lines_in("XXX.XXO", Rule::standard).empty());
}

TEST(Threats, TwoFoursInOneLineAreADoubleFour) {
    const Fork fork{ForkKind::double_four, Stone::black, at("d1")};
    EXPECT_EQ(find_threats(diagram({"X.X.X.X"}).board()).forks, std::vector{fork});
}

} // namespace cinque::test
