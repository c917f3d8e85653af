// The review as a pure function of evaluations that the test supplies.
#include "core/review/review_words.hpp"
#include "tests/core/review/reviews.hpp"

#include <gmock/gmock.h>

namespace cinque::test {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

// Scattered stones, and Black's chance before each move and after the last. The best move is always
// o8, which nobody plays.
GameReview review_of(const std::vector<double>& blacks_chances, Result result,
                     std::size_t opening_moves = 0) {
    Game game;
    Evaluations evaluations;
    for (const double chance : blacks_chances) {
        const Value value = Value::estimate(game.to_move() == Stone::black ? chance : 1 - chance);
        evaluations.emplace_back(
            Evaluation{.side = game.to_move(), .value = value, .moves = {{value, {at("o8")}}}});
        const auto count = static_cast<int>(game.cursor());
        if (evaluations.size() < blacks_chances.size()) {
            game.play({count, count * 4 % 15});
        }
    }
    return {{game, opening_moves, result}, evaluations};
}

std::size_t decisive_number(const GameReview& review) {
    return review.decisive() != nullptr ? review.number_of(*review.decisive()) : 0;
}

} // namespace

TEST(GameReview, NamesTheLosersLastMistakeAndWordsItAsAnEstimate) {
    const GameReview review = review_of({0.5, 0.2, 0.79, 0.01, 0.01}, Result::white_wins);
    EXPECT_THAT(mistakes_of(review), ElementsAre(1, 2, 3));
    EXPECT_EQ(render_paragraph(summarise(review, Student::black)),
              "White won. The game seems to have turned at move 3: your chance fell from about 79% "
              "to 1%.");
    EXPECT_EQ(render_paragraph(explain_advice(review, *review.advice_on(1), Student::black)),
              "White's move b5 seems to have helped you: your chance rose from about 20% to 79%.");
}

TEST(GameReview, NeverOffersAMirrorImageAsTheBetterMove) {
    const auto mistakes_with_best = [](std::string_view best) {
        const Value fair = Value::estimate(0.4);
        return mistakes_of({{game_of("h8 i9"), 0, Result::black_wins},
                            {Evaluation{Stone::black, {0.6}, {{{0.6}, {at("h8")}}}},
                             Evaluation{Stone::white, fair, {{fair, {at(best)}}}},
                             Evaluation{Stone::black, {0.99}, {}}}});
    };
    EXPECT_THAT(mistakes_with_best("h9"), ElementsAre(2));
    EXPECT_THAT(mistakes_with_best("i7"), IsEmpty());
}

TEST(GameReview, BlamesNoMoveAgainstPerfectsProof) {
    Record record(game_of("h8 a1 i8 a3 j8 a5 k8 a7 l8"));
    EXPECT_NE(quick_review(game_to_review(record, record.line())).decisive(), nullptr);
    record.header.black = "Perfect";
    const GameReview review = quick_review(game_to_review(record, record.line()));
    EXPECT_THAT(review.advice(), IsEmpty());
    EXPECT_THAT(render_paragraph(summarise(review, Student::white)),
                testing::HasSubstr("Every defence loses"));
}

TEST(GameReview, WordsAMissedWinAsAnEstimateUnlessTheMoveIsProvenToLose) {
    const auto said_after = [](Value reply) {
        const Value win = Value::win_in(6);
        const GameReview review({game_of("h8 h9 a1"), 2},
                                {std::nullopt, std::nullopt,
                                 Evaluation{Stone::black, win, {{win, {at("i8")}}}},
                                 Evaluation{Stone::white, reply, {}}});
        return render(title_of(review, review.advice().at(0)));
    };
    EXPECT_EQ(said_after(Value::win_in(9)), "Missed win");
    EXPECT_EQ(said_after({0.6}), "Likely missed win");
    EXPECT_EQ(said_after({0.3}), "Likely mistake");
}

TEST(GameReview, NamesTheCostliestStepOfASlowSlide) {
    const GameReview review =
        review_of({0.5, 0.1, 0.5, 0.4, 0.4, 0.2, 0.2, 0.1, 0.1, 0.0}, Result::white_wins);
    EXPECT_EQ(decisive_number(review), 5U);
    EXPECT_THAT(mistakes_of(review), ElementsAre(1, 2, 5));
}

TEST(GameReview, BlamesNoStoneOfAGivenOpening) {
    const std::vector chances{0.5, 0.05, 0.05, 0.04, 0.04, 0.0};
    EXPECT_EQ(decisive_number(review_of(chances, Result::white_wins)), 1U);
    const GameReview given = review_of(chances, Result::white_wins, 2);
    EXPECT_THAT(mistakes_of(given), IsEmpty());
    EXPECT_EQ(render_paragraph(summarise(given)),
              "White won. The opening that was given left Black almost no chance.");
}

TEST(GameReview, HasNoDecisiveMoveIfNobodyLostOnTheBoard) {
    EXPECT_EQ(decisive_number(review_of({0.5, 0.1, 0.1}, Result::unfinished)), 0U);
    EXPECT_EQ(decisive_number(review_of({0.5, 0.1, 0.1}, Result::draw)), 0U);
    EXPECT_EQ(decisive_number(review_of({0.9, 0.6, 0.6}, Result::white_wins)), 0U);
}

TEST(GameToReview, TakesTheOpeningAndAStatedResultFromTheMainLineAlone) {
    Record record(game_of("h8 h9 i8 i9"));
    record.header.stated_outcome = {Result::white_wins, Ending::resignation};
    const RecordLine main_line = record.line();
    record.set_comment(main_line.nodes[3], "The opening ends here.");
    EXPECT_EQ(game_to_review(record, main_line).opening_moves, 3U);
    EXPECT_EQ(game_to_review(record, main_line).result(), Result::white_wins);

    record.header.white = "Medium";
    EXPECT_EQ(render_paragraph(summarise({game_to_review(record, main_line), {}}, Student::black)),
              "Medium won, as White. You resigned.");

    const NodeId other = record.play(main_line.nodes[2], {at("a1"), Stone::black});
    EXPECT_EQ(game_to_review(record, record.line(other)).opening_moves, 2U);
    EXPECT_EQ(game_to_review(record, record.line(other)).result(), Result::unfinished);
}

} // namespace cinque::test
