// Whole reviews, with Master as the judge's player.
#include "core/review/review_words.hpp"
#include "tests/core/review/reviews.hpp"

#include <gmock/gmock.h>

namespace cinque::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::StartsWith;

// Black is to move, and has the open three h8 to j8. White has the same a row above.
constexpr std::string_view two_threes = "h8 h9 i8 i9 j8 j9";
// Black is to move, and j8 is a double three.
constexpr std::string_view fork_ready = "h8 a1 i8 a15 j9 o1 j10 o15";

std::string said_of(const GameReview& review, std::size_t number) {
    const Advice* advice = review.advice_on(number - 1);
    return advice != nullptr ? render_paragraph(explain_advice(review, *advice)) : "";
}

} // namespace

TEST(Reviewer, NamesAMissedWinAndWhatItAllowed) {
    const GameReview review = quick_review(two_threes, "a1 k9 l9 g9");
    EXPECT_THAT(mistakes_of(review), ElementsAre(7));
    EXPECT_EQ(said_of(review, 7),
              "You had a forced win within 2 moves. g8 makes an open four, g8 to j8. After a1, "
              "White wins with an open four at g9.");
    EXPECT_EQ(render_paragraph(summarise(review, Student::black)),
              "White won. The game turned at move 7, where you missed a forced win.");
    EXPECT_EQ(review.decisive()->winning_line().size(), 3U);
}

TEST(Reviewer, SaysYouToNobodyInAGameThatTheUserOnlyWatched) {
    Header header;
    header.white = "Hard";
    EXPECT_EQ(student_of(header), Student::black);
    header.black = "Medium";
    const GameReview review = quick_review(two_threes, "a1 k9 l9 g9");
    EXPECT_EQ(render_paragraph(explain_advice(review, *review.decisive(), student_of(header))),
              "Black had a forced win within 2 moves. g8 makes an open four, g8 to j8. After a1, "
              "White wins with an open four at g9.");
}

TEST(Reviewer, StaysWithinItsNodesHoweverManyMistakesThereAre) {
    Judge judge;
    const GameReview review = review_game(
        judge,
        {game_of(
            "h8 a1 o1 i9 a15 o15 c3 m13 c13 m3 e5 k11 e11 k5 a8 o8 h1 h15 f2 j14 b6 n10 b10 n6 "
            "f14 j2 d8 l8 h4 h12 a4 o12 a12 o4 d1 l15 d15 l1 g6 i6 g10 i10 c9 m7 e14 k2 b2 n14")},
        {.nodes = test_review_nodes});
    EXPECT_GT(mistakes_of(review).size(), 15U);
    EXPECT_LE(judge.nodes_searched(), test_review_nodes * 50 / 3);
}

TEST(Reviewer, NamesAnIgnoredFourAndItsBlock) {
    const GameReview review = quick_review("h8 g8 i8 g9 j8 h10 k8", "a1 l8");
    EXPECT_EQ(said_of(review, 8), "You missed Black's four, h8 to k8. Block it at l8.");
    EXPECT_EQ(review.decisive(), review.advice_on(7));
}

TEST(Advice, CallsAnIgnoredThreeAMistakeWhileThereIsAnyChance) {
    const auto kind_at = [](Value best) {
        const Evaluation before{Stone::white, best, {{best, {at("k8")}}}};
        const Evaluation after{Stone::black, Value::win_in(2), {}};
        return advise(game_of("h8 h9 i8 i9 j8").position(), before, at("a1"), after).value().kind;
    };
    EXPECT_EQ(kind_at({0.05}), AdviceKind::allowed_win);
    EXPECT_EQ(kind_at({0.001}), AdviceKind::ignored_threat);
    EXPECT_EQ(kind_at(Value::loss_in(12)), AdviceKind::ignored_threat);
}

TEST(Reviewer, BlamesNeitherASlowerWinNorAMoveInALostPosition) {
    const GameReview review = quick_review(fork_ready, "j8 a8 m2 m14 j11");
    EXPECT_THAT(mistakes_of(review), IsEmpty());
    EXPECT_THAT(said_of(review, 10), StartsWith("You missed Black's open three"));
    EXPECT_THAT(said_of(review, 10), HasSubstr("was lost by then anyway"));
}

TEST(Reviewer, PointsOutAFiveThatWasPassedOverButCallsItNoMistake) {
    const GameReview review = quick_review("h8 a1 i8 a15 j8 o1 k8 o15", "c3");
    EXPECT_THAT(mistakes_of(review), IsEmpty());
    EXPECT_EQ(said_of(review, 9), "You could have made five at g8.");
}

TEST(Reviewer, PraisesALongWinThatWasPlayedOut) {
    const GameReview review = quick_review("j7 h6 i10 i7 h9 j8 k9 g5 f4 i8 k8 i6 i9 j9",
                                           "k10 k11 j10 l10 i11 l8 h10 g10 h12 g13 h11 h8 h13");
    EXPECT_EQ(said_of(review, 15), "Well played: you found a long forced win, and saw it through. "
                                   "k10 makes an open three, k8 to k10.");
}

TEST(Reviewer, PraisesAnOnlyDefence) {
    const Game game = game_of("g9 h8 i6 h9 h6 g8 f8 h10 h11 i10 j11 j10 g10 i9 g7 e9 i12 k10 l10",
                              15, Rule::standard);
    EXPECT_THAT(said_of(quick_review({game, 14}), 15),
                StartsWith("Well defended: every move but g7 loses."));
}

TEST(Reviewer, GivesTheSameResultOnAnyNumberOfThreads) {
    const GameToReview subject{game_of("i7 j6 j11 j12 h11 k11 l10 k12 k9 j8 i12 j7 j9 l9 k8 i10")};
    const GameReview review = quick_review(subject, 1);
    EXPECT_TRUE(review.covers_every_move());
    EXPECT_EQ(review.evaluations(), quick_review(subject, 3).evaluations());
}

TEST(Reviewer, CoversEveryMoveInItsFirstResultAndStopsWhenAsked) {
    Judge judge;
    StopSignal stop;
    int results = 0;
    std::int64_t nodes = 0;
    const auto take = [&](const GameReview& so_far, double) {
        EXPECT_TRUE(so_far.covers_every_move());
        ++results;
        nodes = judge.nodes_searched();
        stop.abandon();
    };
    review_game(judge, {game_of("h8 i9 h9 a1 h10")}, {.stop = &stop, .progress = take});
    EXPECT_EQ(results, 1);
    EXPECT_EQ(judge.nodes_searched(), nodes);
}

TEST(Reviewer, TakesAnEmptyGameAndOneOfOtherRules) {
    EXPECT_THAT(quick_review({Game()}).advice(), IsEmpty());
    Game other = Game::unjudged(Position());
    other.play(at("a1"));
    EXPECT_EQ(render_paragraph(summarise(quick_review({other}))),
              "Games of other rules are not reviewed.");
}

} // namespace cinque::test
