// The review of a game with the Swap2 opening.
#include "core/game/notation.hpp"
#include "core/review/choice_words.hpp"
#include "core/review/review_board.hpp"
#include "core/review/review_words.hpp"
#include "core/review/saved_review.hpp"
#include "tests/core/review/reviews.hpp"
#include "tests/support/manual_executor.hpp"

#include <gmock/gmock.h>

#include <sstream>

namespace cinque::test {
namespace {

// Points, and the words of the choices.
Record swap2_game(const std::string& text) {
    Record record;
    set_opening_rule(record, OpeningRule::swap2);
    NodeId node = root_node;
    Stone stone = Stone::white;
    std::istringstream words(text);
    for (std::string word; words >> word;) {
        const std::optional<Swap2Choice> choice = parse_choice(word);
        stone = choice ? stone : opponent(stone);
        node = choice ? add_choice(record, node, *choice) : record.play(node, {at(word), stone});
    }
    return record;
}

// Black's three is open, and White's stones are in the corners.
constexpr const char* lost_by_the_opener = "h8 a1 i8 two a15 j9 white o1 j8 o15 k8 l8 g8";

} // namespace

TEST(AChoiceOfColour, IsGradedByWhatTheOtherColourHad) {
    const auto grade = [](Swap2Choice choice, Stone side, Value whites) {
        return advise_on_choice({.choice = choice}, side, whites).grade;
    };
    EXPECT_EQ(grade(Swap2Choice::take_white, Stone::white, {0.3}), ChoiceGrade::mistake);
    EXPECT_EQ(grade(Swap2Choice::take_black, Stone::black, {0.3}), ChoiceGrade::good);
    EXPECT_EQ(grade(Swap2Choice::take_white, Stone::white, {0.45}), ChoiceGrade::fair);
    EXPECT_EQ(grade(Swap2Choice::take_black, Stone::black, Value::win_in(9)), ChoiceGrade::mistake);
    EXPECT_EQ(grade(Swap2Choice::add_two, Stone::black, {0.3}), ChoiceGrade::fair);
    EXPECT_EQ(grade(Swap2Choice::add_two, Stone::black, {0.1}), ChoiceGrade::mistake);
}

TEST(AReviewOfSwap2, BlamesTheChoiceAndNoOpeningStoneAndSpeaksToWhoeverChose) {
    Record record = swap2_game(lost_by_the_opener);
    const GameReview review = quick_review(game_to_review(record, record.line()));
    EXPECT_THAT(mistakes_of(review), testing::IsEmpty());
    ASSERT_EQ(review.choices().size(), 2U);
    const auto said = [&review](std::size_t index, Student student) {
        return render(explain_choice(review.choices()[index], student).front());
    };
    EXPECT_EQ(said(0, Student::black), "You added two stones.");
    EXPECT_EQ(said(1, Student::black), "Your opponent took White.");
    EXPECT_EQ(said(1, Student::white), "You took White.");
    EXPECT_EQ(said(1, Student::nobody), "The opener took White.");
    EXPECT_EQ(review.losing_choice(), &review.choices()[1]);
    EXPECT_THAT(render_paragraph(summarise(review, Student::white)),
                testing::StartsWith("Black won. In the opening, you "));

    save_review(record, record.line(), review, Student::white);
    EXPECT_THAT(record.comment(review.choices()[1].made.node),
                testing::HasSubstr("the colour to take."));
    ManualExecutor executor;
    ReviewBoard board(executor, std::make_shared<Judge>(), {.changed = [] {}});
    board.start(record, root_node, Student::white);
    EXPECT_EQ(board.cursor(), 5U);
    EXPECT_EQ(render(board.status().front()), "You took White.");
}

TEST(AReviewOfSwap2, JudgesTheFourthStoneOnceAColourIsTaken) {
    const Record record = swap2_game("h8 h9 i9 white a1");
    const GameReview review = quick_review(game_to_review(record, record.line()));
    EXPECT_EQ(review.subject().opening_moves, 3U);
    EXPECT_EQ(review.choices().at(0).side, Stone::white);
}

} // namespace cinque::test
