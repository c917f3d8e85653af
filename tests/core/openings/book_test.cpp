#include "core/game/notation.hpp"
#include "core/openings/book.hpp"
#include "core/openings/canonical_opening.hpp"
#include "tests/core/system/error_text.hpp"
#include "tests/support/diagram.hpp"
#include "tests/support/shared_data.hpp"

#include <gmock/gmock.h>

#include <set>

namespace cinque {
namespace {

std::string book_as_points(std::string_view text, int size = 15) {
    std::string points;
    for (const Opening& opening : parse_book(text, "book", size, Rule::freestyle)) {
        points += format_points(opening) + ' ';
    }
    return points;
}

TEST(Book, CountsOffsetsFromTheCentreWithRowsDownward) {
    EXPECT_EQ(book_as_points("0,0, 1,0, 1,3\n-7,-7"), "h8i8i5 a15 ");
    EXPECT_EQ(book_as_points("0,0, -10,-10", 20), "k10a20 ");
    EXPECT_EQ(format_offsets(parse_points("k10a20"), 20), "0,0, -10,-10");
}

TEST(Book, IsReadAsEditorsAndSpreadsheetsSaveIt) {
    using namespace std::string_view_literals;
    for (const std::string_view text :
         {"h8i9\nh8h9"sv, "\"h8i9\"\n#\n\"0\",\"0\",\"0\",\"-1\""sv,
          "\xEF\xBB\xBFh8i9\r\n\r\nh8h9\r\n"sv, "h8i9\rh8h9\r"sv,
          "\xFF\xFEh\0008\0i\0009\0\r\0\n\0h\0008\0h\0009\0"sv, "# Mine\nH8 I9 # good\n  h8, h9"sv,
          "0;0;+1;-1;;\n;;;\n0\t0\t0\t-1"sv}) {
        EXPECT_EQ(book_as_points(text), "h8i9 h8h9 ") << text;
    }
}

TEST(Book, NamesTheLineOfAnOpeningThatCannotBePlayed) {
    const auto error_in = [](const std::string& line) {
        return test::error_text([&] { book_as_points("h8\n\n" + line); });
    };
    EXPECT_EQ(error_in("h8p1"), "book, line 3: The opening does not fit a 15×15 board.");
    EXPECT_EQ(error_in("0,8"), "book, line 3: The opening does not fit a 15×15 board.");
    EXPECT_EQ(error_in("a1b1a2b2a3b3a4b4a5"), "book, line 3: The opening is a finished game.");
    EXPECT_EQ(error_in("0,0, 1"), "book, line 3: The last offset has an x but no y.");
    EXPECT_THAT(error_in("#N/A,0, 1,1"), testing::StartsWith("book, line 3: "));
    EXPECT_THAT(error_in("h8i9h8"),
                testing::AllOf(testing::StartsWith("book, line 3: "), testing::HasSubstr("h8")));
    EXPECT_EQ(test::error_text([] { book_as_points("# Nothing\n"); }), "book holds no openings.");
}

TEST(Book, ReadsOtherProgramsBooks) {
    SKIP_WITHOUT_SHARED("records");
    const auto count_and_first = [](std::string_view name) {
        const Book book = read_book(test::shared_path(name), 20, Rule::freestyle);
        return std::to_string(book.size()) + ' ' + format_points(book.front());
    };
    EXPECT_EQ(count_and_first("records/book-gomocup.txt"), "6 d18e19h19");
    EXPECT_EQ(count_and_first("records/book-piskvork.txt"), "41 k10l10l7");
    EXPECT_EQ(count_and_first("records/book-points.txt"), "4 d3e5f6d7");
}

TEST(DefaultBook, HasPlayableOpeningsForEverySize) {
    for (int size = min_board_size; size <= max_board_size; ++size) {
        const Book book = default_book(size, 0);
        EXPECT_GE(book.size(), size < 9 ? 50U : 500U);
        EXPECT_EQ(std::set(book.begin(), book.end()).size(), book.size());
        for (const Opening& opening : book) {
            ASSERT_FALSE(replay(opening, size, Rule::standard).is_over());
        }
        EXPECT_GE(replay(fair_opening(size, 7), size, Rule::standard).cursor(), 3U);
    }
}

TEST(DefaultBook, DependsOnTheSeedAlone) {
    EXPECT_EQ(default_book(15, 1), default_book(15, 1));
    EXPECT_NE(default_book(15, 1), default_book(15, 2));
    EXPECT_NE(fair_opening(15, 1), fair_opening(15, 2));
}

TEST(CanonicalOpening, IgnoresSymmetryAndMoveOrderButNotColours) {
    const auto canonical = [](std::string_view moves) {
        return canonical_opening(parse_points(moves), 15);
    };
    EXPECT_EQ(canonical("h8 i8 j6"), canonical("j6 i8 h8"));
    EXPECT_EQ(canonical("h8 i8 j6"), canonical("f10 g8 h8"));
    EXPECT_NE(canonical("h8 i8 j6"), canonical("i8 h8 j6"));
}

} // namespace
} // namespace cinque
