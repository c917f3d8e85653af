#include "core/text/strings.hpp"

#include <gmock/gmock.h>

namespace cinque::test {

TEST(Strings, SplitKeepsEmptyPiecesAndJoinPutsThemBack) {
    EXPECT_THAT(split(",a,,b", ','), testing::ElementsAre("", "a", "", "b"));
    EXPECT_EQ(join(std::vector<std::string>{"", "a", "", "b"}, ","), ",a,,b");
}

TEST(Strings, TrimRemovesOnlyOuterSpace) {
    EXPECT_EQ(trim(" \ta b\r\n"), "a b");
    EXPECT_EQ(trim("  "), "");
}

TEST(Strings, LowerCaseChangesOnlyAscii) {
    EXPECT_EQ(to_lower("H8 É"), "h8 É");
}

TEST(Strings, AnIntegerIsTheWholeTextAndFitsItsType) {
    EXPECT_EQ(parse_integer<int>("-12"), -12);
    for (const char* text : {"", " 1", "1x", "1.5", "99999999999"}) {
        EXPECT_EQ(parse_integer<int>(text), std::nullopt) << text;
    }
    EXPECT_EQ(parse_integer<unsigned>("-1"), std::nullopt);
}

TEST(Strings, ADecimalIsFiniteAndHasAPoint) {
    EXPECT_EQ(parse_decimal("-2.5"), -2.5);
    for (const char* text : {"", "2,5", "nan", "inf", "1e999", "1 "}) {
        EXPECT_EQ(parse_decimal(text), std::nullopt) << text;
    }
    EXPECT_EQ(format_decimal(1234.567, 1), "1234.6");
}

TEST(Strings, ValidUtf8StaysAndEachOtherByteIsReplaced) {
    EXPECT_EQ(to_valid_utf8("é五😀"), "é五😀");
    EXPECT_EQ(to_valid_utf8("z\xE4\xBA"), "z\uFFFD\uFFFD");         // Cut short.
    EXPECT_EQ(to_valid_utf8("\xC0\x80"), "\uFFFD\uFFFD");           // Overlong.
    EXPECT_EQ(to_valid_utf8("\xED\xA0\x80"), "\uFFFD\uFFFD\uFFFD"); // A surrogate.
    EXPECT_EQ(to_valid_utf8("\xE9]"), "\uFFFD]");
    EXPECT_EQ(to_valid_utf8(std::u16string{0xD800, u']'}), "\uFFFD]");
}

} // namespace cinque::test
