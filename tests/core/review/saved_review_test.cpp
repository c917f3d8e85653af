#include "core/records/formats.hpp"
#include "core/records/sgf/sgf.hpp"
#include "core/review/saved_review.hpp"
#include "core/text/error.hpp"
#include "tests/core/review/reviews.hpp"

#include <gmock/gmock.h>

namespace cinque::test {
namespace {

using testing::HasSubstr;
using testing::ThrowsMessage;

Record record_from(const std::string& sgf) {
    return read_games(sgf).at(0).record.value();
}

std::optional<GameReview> review_in(const std::string& sgf) {
    const Record record = record_from(sgf);
    return read_saved_review(record, record.line());
}

// Version 1 of the format, as it was first written.
std::string saved_sgf(const std::string& format = "1 freestyle",
                      const std::string& last = "200000 W9,W9 i9j10") {
    return "(;GM[4]SZ[15]RU[freestyle]CQAV[" + format +
           "]CQAE[2611028688,16666 850,850 h8h9,700 g7];B[hh]CQAE[1509241445,66666 200 only,200 "
           "h9i9,L12 g7]"
           ";W[aa]CQAE[3699712139," +
           last + "])";
}

} // namespace

TEST(SavedReview, ComesBackFromSgfAsItWas) {
    Record record(game_of("h8 h9 i8 i9 j8 j9 a1 k9 l9 g9"));
    const GameReview review = quick_review(game_to_review(record, record.line()));
    save_review(record, record.line(), review);
    const GameReview back = review_in(write_sgf(record)).value_or(GameReview());
    EXPECT_EQ(back.evaluations(), review.evaluations());
    EXPECT_EQ(back.advice(), review.advice());
    EXPECT_EQ(back.game(), review.game());
}

TEST(SavedReview, JoinsTheUsersCommentsAndReplacesOnlyItsOwn) {
    Record record(game_of("h8 h9 i8 i9 j8 j9 a1"));
    const RecordLine line = record.line();
    record.set_comment(line.nodes[7], "Mine.");
    const GameReview review = quick_review({line.game, 6});
    save_review(record, line, review);
    EXPECT_THAT(record.comment(line.nodes[7]), testing::StartsWith("Mine.\n\nYou had a forced"));
    EXPECT_THAT(record.comment(line.nodes[7]), HasSubstr("\nWinning sequence: g8 "));
    EXPECT_EQ(record.variations(line.nodes[6]).size(), 2U);

    const std::string once = write_sgf(record);
    save_review(record, line, review);
    EXPECT_EQ(write_sgf(record), once);
    save_review(record, line, {{line.game, 7}, review.evaluations()});
    EXPECT_EQ(record.comment(line.nodes[7]), "Mine.");
}

TEST(SavedReview, TurnsWithItsGame) {
    Record record(game_of("h8 h9 i8 i9 j8 j9 a1 k9 l9 g9"));
    save_review(record, record.line(), quick_review({record.line().game, 6}));
    const NodeId mistake = record.line().nodes[7];
    record.set_comment(mistake, "My a1. " + record.comment(mistake));
    Edit turn = turned_review_comments(record, Symmetry::turn_clockwise);
    turn.emplace_back(Symmetry::turn_clockwise);
    apply_edit(record, turn);
    EXPECT_THAT(record.comment(mistake),
                testing::StartsWith("My a1. You had a forced win within 2 moves. h9 makes an open "
                                    "four, h9 to h6. After a15, "));
    const GameReview back = review_in(write_sgf(record)).value_or(GameReview());
    EXPECT_EQ(back.advice_on(6)->best.move(), at("h9"));
}

TEST(SavedReview, OpensItsFirstVersion) {
    const GameReview review = review_in(saved_sgf()).value_or(GameReview());
    ASSERT_THAT(mistakes_of(review), testing::ElementsAre(2));
    EXPECT_EQ(review.advice().back().best, (Candidate{{0.2}, {at("h9"), at("i9")}}));
    EXPECT_EQ(review.advice().back().played.value, Value::loss_in(9));
    EXPECT_TRUE(review_in(saved_sgf("1\r\nfreestyle", " 200000  W9,\nW9 i9j10 ")));
}

TEST(SavedReview, IsNotUsedForAnotherRuleOrALongerGame) {
    EXPECT_FALSE(review_in(saved_sgf("1 standard")));
    EXPECT_FALSE(review_in(saved_sgf("1 freestyle", "1 500];B[bb")));
}

TEST(SavedReview, IsNotUsedOnceAnotherProgramHasChangedTheGame) {
    const auto changed = [](std::string sgf, std::string_view from, std::string_view to) {
        return sgf.replace(sgf.find(from), from.size(), to);
    };
    ASSERT_TRUE(review_in(saved_sgf()));
    EXPECT_FALSE(review_in(changed(saved_sgf(), "B[hh]", "B[cc]")));
    EXPECT_FALSE(review_in(changed(saved_sgf(), "W[aa]", "W[ab]")));
    EXPECT_FALSE(review_in(changed(saved_sgf(), "SZ[15]", "SZ[19]")));
    EXPECT_FALSE(review_in(changed(saved_sgf(), "SZ[15]", "SZ[15]AB[cc]AW[dd]")));
    EXPECT_FALSE(review_in(changed(saved_sgf("1 standard"), "RU[freestyle]", "RU[standard]")));
}

TEST(SavedReview, SaysThatItIsDamagedOrFromALaterVersion) {
    EXPECT_THAT([] { review_in(saved_sgf("2 more")); },
                ThrowsMessage<Error>(HasSubstr("later version")));
    for (const char* damaged : {"", "1", "1 W0", "1 1000", "1 500,500", "1 500,500 h8", "-1 500",
                                "1 500,500 z26", "1 500,500 i9i9"}) {
        EXPECT_THAT([damaged] { review_in(saved_sgf("1 freestyle", damaged)); },
                    ThrowsMessage<Error>(HasSubstr("damaged at move 2")))
            << damaged;
    }
}

} // namespace cinque::test
