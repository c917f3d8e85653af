#include "core/text/error.hpp"
#include "core/text/message.hpp"

#include <gmock/gmock.h>

namespace cinque::test {

TEST(Message, FillsInSidesPointsAndNumbers) {
    EXPECT_EQ(render(message("{0} plays {1} as move {2}.", Stone::white, Point{7, 7}, 1000)),
              "White plays h8 as move 1000.");
}

TEST(Message, CallsTheSidesXAndOOnPaper) {
    EXPECT_EQ(
        render(message("{0}, {1}", Stone::black, Stone::white), {.crosses_and_circles = true}),
        "X, O");
}

TEST(Message, IsSingularOnlyForOne) {
    const auto games = [](int count) {
        return render(plural_message("{0} game", "{0} games", count));
    };
    EXPECT_EQ(games(0), "0 games");
    EXPECT_EQ(games(1), "1 game");
    EXPECT_EQ(games(2), "2 games");
}

TEST(Message, LeavesBracesInAUsersTextAlone) {
    EXPECT_EQ(render(message("Hello, {0}.", "{1} {")), "Hello, {1} {.");
    EXPECT_EQ(render(verbatim("{0}}")), "{0}}");
}

TEST(Message, TranslatesNestedMessagesAndSidesButNotText) {
    const Wording loud{
        .translate = [](const Message& text) { return std::string("<") + text.id + ">"; }};
    EXPECT_EQ(render(message("{0} {1}", message("{0} wins", Stone::black), "Ada"), loud),
              "<<<Black> wins> Ada>");
}

TEST(Message, FallsBackOnEnglishWhenATranslationIsBroken) {
    const Wording broken{.translate = [](const Message&) { return std::string("{7} {"); }};
    EXPECT_EQ(render(message("Move {0}", 3), broken), "Move 3");
}

TEST(Error, SaysItsReasonInEnglish) {
    EXPECT_STREQ(Error(message("{0} is taken.", Point{0, 0})).what(), "a1 is taken.");
}

} // namespace cinque::test
