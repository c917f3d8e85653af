#include "core/game/notation.hpp"
#include "core/text/error.hpp"
#include "tests/support/diagram.hpp"

#include <gmock/gmock.h>

namespace cinque::test {

using testing::HasSubstr;
using testing::ThrowsMessage;

TEST(Notation, ColumnsIncludeIAndRowsCountFromTheBottom) {
    EXPECT_EQ(parse_point("a1"), (Point{0, 0}));
    EXPECT_EQ(parse_point("J10"), (Point{9, 9}));
    for (const char* text : {"", "h", "8", "h0", "h-1", "h8x", "h99999999999"}) {
        EXPECT_EQ(parse_point(text), std::nullopt) << text;
    }
}

TEST(Notation, EveryPointOfTheLargestBoardComesBack) {
    const std::vector<Point> points = Board(max_board_size).free_points();
    EXPECT_EQ(parse_points(format_points(points)), points);
}

TEST(Notation, ReadsMovesAsPeopleTypeThem) {
    for (const char* text : {"h8i9j10", "1. H8, 2. I9 3) j10", " h8\u00A0i9\uFF0Cj10\r\n"}) {
        EXPECT_EQ(format_points(parse_points(text)), "h8i9j10") << text;
    }
}

TEST(Notation, QuotesWhatItCannotRead) {
    EXPECT_THAT([] { parse_points("h8 oops i9"); }, ThrowsMessage<Error>(HasSubstr("\"oops\"")));
    EXPECT_THAT([] { parse_points("h8 77"); }, ThrowsMessage<Error>(HasSubstr("\"77\"")));
}

TEST(Notation, NamesTheIllegalMoveOfAGame) {
    EXPECT_THAT([] { replay(parse_points("h8i9h8"), 15, Rule::freestyle); },
                ThrowsMessage<Error>(HasSubstr("Move 3: h8 is already taken.")));
}

TEST(Notation, KnowsTheTwoRulesByName) {
    EXPECT_EQ(parse_rule("Standard"), Rule::standard);
    EXPECT_EQ(parse_rule("freestyle"), Rule::freestyle);
    EXPECT_EQ(parse_rule("renju"), std::nullopt);
}

} // namespace cinque::test
