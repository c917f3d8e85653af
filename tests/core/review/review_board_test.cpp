#include "core/game/notation.hpp"
#include "core/players/ask.hpp"
#include "core/players/catalogue.hpp"
#include "core/players/make_player.hpp"
#include "core/review/review_board.hpp"
#include "core/review/review_words.hpp"
#include "core/review/reviewer.hpp"
#include "core/text/error.hpp"
#include "tests/support/diagram.hpp"
#include "tests/support/manual_executor.hpp"
#include "tests/support/scripted_player.hpp"

#include <gmock/gmock.h>

#include <atomic>

namespace cinque::test {
namespace {

using testing::HasSubstr;
using testing::StartsWith;

class TheReviewBoard : public testing::Test {
protected:
    // Black has an open three at move 7, plays elsewhere and loses.
    static Record lost_game() { return Record(game_of("h8 h9 i8 i9 j8 j9 a1 k9 l9 g9")); }

    // Master, with a hundredth of the nodes that it is asked to search.
    std::unique_ptr<Player> hasty_master() {
        if (is_master_missing) {
            throw Error(verbatim("Master is missing."));
        }
        const std::shared_ptr<Player> master = make_player(resolve_player(judges_player_id));
        return std::make_unique<ScriptedPlayer>(
            [this, master](Request request, const Watch& watch) {
                ++searches;
                request.limits.nodes = request.limits.nodes.value() / 100 + 1;
                return ask(*master, request, watch).answer;
            });
    }

    void finish() { executor.pass(Milliseconds(1)); }
    [[nodiscard]] std::string status() const { return render_paragraph(board.status()); }
    [[nodiscard]] std::string summary() const { return render_paragraph(board.summary()); }

    ManualExecutor executor;
    std::atomic<int> searches = 0;
    bool is_master_missing = false;
    int completions = 0;
    ReviewBoard board{executor,
                      std::make_shared<Judge>([this] { return hasty_master(); }),
                      {[] {}, [this] { ++completions; }}};
};

TEST_F(TheReviewBoard, OpensOnTheTurningPointUnlessTheUserHasMovedOn) {
    board.start(lost_game(), root_node, Student::black);
    finish();
    EXPECT_EQ(board.cursor(), 6U);
    EXPECT_THAT(status(), StartsWith("You had a forced win"));
    EXPECT_EQ(board.students_mistakes().back().index, 6U);
    EXPECT_THAT(board.students_mistakes(),
                testing::Each(testing::Field(&Advice::side, Stone::black)));

    board.start(lost_game(), root_node, Student::black);
    board.step(-1);
    finish();
    EXPECT_EQ(board.cursor(), 9U);
    EXPECT_EQ(completions, 2);
}

TEST_F(TheReviewBoard, JudgesMovesThatAreTriedAndLeavesTheGameAlone) {
    board.start(lost_game(), root_node, Student::black);
    finish();
    EXPECT_THROW(board.play(at("h8")), Error);
    board.play(at("k8"));
    finish();
    EXPECT_THAT(status(), HasSubstr("Black can force a win within 1 move."));
    EXPECT_EQ(board.suggestion(), std::nullopt);
    board.play(at("g8"));
    finish();
    EXPECT_EQ(board.suggestion(), at("l8"));

    board.step(-2);
    EXPECT_FALSE(board.shows_side_line());
    board.play(at("a1"));
    EXPECT_EQ(board.cursor(), 7U);
    EXPECT_EQ(board.game().moves(), lost_game().line().game.moves());
}

TEST_F(TheReviewBoard, ShowsAWinUpToItsFive) {
    board.start(lost_game(), root_node, Student::black);
    finish();
    board.show_line();
    EXPECT_EQ(board.game().result(), Result::black_wins);
    EXPECT_THAT(status(), StartsWith("This is how Black wins after "));
}

TEST_F(TheReviewBoard, SearchesNoMoreOnceStoppedAndDeeperWhenAsked) {
    board.start(lost_game(), root_node, Student::both);
    board.stop();
    finish();
    EXPECT_EQ(searches, 0);
    EXPECT_THAT(summary(), HasSubstr("stopped early"));

    board.look_deeper();
    finish();
    EXPECT_TRUE(board.is_complete());
    const std::int64_t nodes = board.review().evaluations().front().value().nodes;
    board.look_deeper();
    finish();
    EXPECT_GT(board.review().evaluations().front().value().nodes, nodes);
}

TEST_F(TheReviewBoard, ShowsASavedReviewAtOnceAndMakesADamagedOneAgain) {
    board.start(lost_game(), root_node, Student::black);
    finish();
    const GameReview review = board.review();
    Record saved = board.reviewed_record({});
    board.start(saved, root_node, Student::black);
    EXPECT_FALSE(board.is_running());
    EXPECT_EQ(board.review().advice(), review.advice());
    EXPECT_EQ(board.cursor(), 6U);

    saved.set_property(root_node, "CQAE", "nonsense");
    board.start(saved, root_node, Student::black);
    finish();
    EXPECT_THAT(summary(), testing::AllOf(HasSubstr("damaged"), HasSubstr("turned at move 7")));
}

TEST_F(TheReviewBoard, LooksDeeperThanTheSavedReviewDid) {
    board.start(Record(game_of("h8 h9")), root_node, Student::both);
    finish();
    board.look_deeper();
    finish();
    const std::int64_t nodes = board.review().evaluations().front().value().nodes;
    board.start(board.reviewed_record({}), root_node, Student::both);
    board.look_deeper();
    finish();
    EXPECT_GT(board.review().evaluations().front().value().nodes, nodes);
}

TEST_F(TheReviewBoard, HasTryAgainRefuseThePlayedMoveWithoutASecondOpinion) {
    Judge judge([this] { return hasty_master(); });
    const GameReview review = review_game(judge, {lost_game().line().game});
    ASSERT_NE(review.decisive(), nullptr);
    for (const Advice& advice : review.advice()) {
        if (advice.is_mistake()) {
            const auto after = [&] {
                return judge.known(review.position(advice.index + 1)).value();
            };
            const Evaluation listed = after();
            EXPECT_EQ(
                judge_attempt(judge, challenge_for(review, advice), advice.played.move()).success,
                Success::no);
            EXPECT_EQ(after().value, listed.value);
            EXPECT_TRUE(listed.value.proven != 0 || after().nodes == listed.nodes);
        }
    }
}

TEST_F(TheReviewBoard, SaysWhyTheJudgeFailed) {
    is_master_missing = true;
    board.start(lost_game(), root_node, Student::black);
    finish();
    EXPECT_EQ(summary(), "Master is missing.");
    EXPECT_TRUE(board.can_look_deeper());
}

} // namespace
} // namespace cinque::test
