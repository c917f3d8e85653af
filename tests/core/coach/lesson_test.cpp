// The strategy may change, so these tests ask it for its moves and bounds, and know none.
#include "core/coach/exercise.hpp"
#include "core/coach/lesson.hpp"
#include "core/game/symmetry.hpp"
#include "core/text/error.hpp"
#include "tests/support/diagram.hpp"
#include "tests/support/manual_executor.hpp"
#include "tests/support/scripted_player.hpp"

#include <gmock/gmock.h>

#include <algorithm>
#include <set>

namespace cinque::test {
namespace {

class TheLesson : public testing::Test {
protected:
    TheLesson() { start(0); }

    void start(std::uint64_t seed) {
        exercise.start(Lesson::challenge(), {}, std::make_shared<Lesson>(proof, judge, seed));
    }
    void play(Point move) {
        exercise.play(move);
        executor.pass({});
    }
    [[nodiscard]] ProofStep step_at(const Position& position) const {
        return proof->step(position, stop).value();
    }
    [[nodiscard]] ProofStep next_step() const { return step_at(exercise.game().position()); }
    [[nodiscard]] std::string sentence() const { return render(exercise.verdict()->sentence); }

    // With a proof that covers this position alone, where it plays `proven_move`.
    Attempt examine(std::string_view moves, std::string_view proven_move, std::string_view move) {
        const Position position = game_of(moves).position();
        const auto script = [&](const Request& request, const Watch& watch) {
            const bool is_covered = request.position == position;
            watch.report({.proven = is_covered ? 2 : 0});
            return is_covered ? at(proven_move) : request.position.board().free_points().front();
        };
        const auto small_proof =
            std::make_shared<Proof>([&] { return std::make_unique<ScriptedPlayer>(script); });
        return Lesson(small_proof, judge, 0).examine({position}, at(move), stop);
    }

    StopSignal stop;
    std::shared_ptr<Proof> proof = std::make_shared<Proof>();
    std::shared_ptr<Judge> judge = std::make_shared<Judge>();
    ManualExecutor executor;
    Exercise exercise{executor, judge};
};

TEST_F(TheLesson, IsWonWithinTheBoundByFollowingItsHints) {
    for (int left = next_step().moves_left; exercise.state() == ExerciseState::asking; --left) {
        ASSERT_GT(left, 0);
        for (int hint = 0; hint < 2; ++hint) {
            exercise.request_hint();
            executor.pass({});
        }
        play(exercise.hint().value().move.value());
        if (!exercise.game().is_over()) {
            EXPECT_THAT(sentence(), testing::HasSubstr("is on the proven path"));
            EXPECT_THAT(sentence(),
                        testing::HasSubstr("within " + std::to_string(next_step().moves_left)));
        }
    }
    EXPECT_EQ(exercise.state(), ExerciseState::solved);
    EXPECT_EQ(exercise.game().result(), win_for(Stone::black));
    EXPECT_EQ(judge->nodes_searched(), 0);
}

TEST_F(TheLesson, HasAHintForTheEmptyBoard) {
    exercise.request_hint();
    executor.pass({});
    EXPECT_EQ(render(exercise.hint().value().sentence),
              "Start where your lines have the most room.");
}

TEST_F(TheLesson, ShowsAWholeWin) {
    exercise.show_solution();
    executor.pass({});
    EXPECT_EQ(exercise.game().result(), win_for(Stone::black));
}

TEST_F(TheLesson, DefendsNearlyAsLongAsItCanAtFirstAndThenAsLong) {
    for (int move = 1; move <= 5; ++move) {
        play(next_step().move);
        Position position = exercise.game().position();
        position.take_back();
        int longest = 0;
        for (const Point reply : position.board().free_points()) {
            position.play(reply);
            longest = std::max(longest, step_at(position).moves_left);
            position.take_back();
        }
        EXPECT_GE(next_step().moves_left, move <= 3 ? 0.75 * longest : longest) << move;
    }
}

TEST_F(TheLesson, VariesItsDefenceWithTheSeedByMoreThanAMirror) {
    std::set<std::vector<Point>> openings;
    for (std::uint64_t seed = 0; seed < 12; ++seed) {
        start(seed);
        for (int move = 0; move < 3; ++move) {
            play(next_step().move);
        }
        const std::vector<Point> moves(exercise.game().played().begin(),
                                       exercise.game().played().end());
        std::vector<Point> least = moves;
        for (const Symmetry symmetry : all_symmetries) {
            least = std::min(least, apply(symmetry, moves, 15));
        }
        openings.insert(least);
    }
    EXPECT_GT(openings.size(), 1U);
}

TEST_F(TheLesson, AcceptsEachMirrorImageOfTheProofsMove) {
    play(next_step().move);
    const std::vector<Point> stones{exercise.game().moves()[0], exercise.game().moves()[1]};
    const Point move = next_step().move;
    for (const Symmetry symmetry : all_symmetries) {
        if (apply(symmetry, stones, 15) == stones) {
            play(apply(symmetry, move, 15));
            EXPECT_THAT(sentence(), testing::HasSubstr("is on the proven path"));
            exercise.take_back();
        }
    }
}

TEST_F(TheLesson, DoesNotCallAnUnprovenMoveWrongAndLetsItBeTakenBack) {
    play(at("a1"));
    EXPECT_EQ(exercise.verdict()->success, Success::not_proven);
    EXPECT_THAT(sentence(), testing::StartsWith("a1 is off the proven path, and seems to let"));
    exercise.take_back();
    play(at("g8"));
    EXPECT_THAT(sentence(), testing::StartsWith("g8 is off the proven path. It may win too"));
    EXPECT_FALSE(exercise.help().wrong_move);
    exercise.take_back();
    play(next_step().move);
    EXPECT_EQ(exercise.verdict()->success, Success::yes);
}

TEST_F(TheLesson, GoesOnAfterAnotherWinThatTheJudgeProves) {
    const Attempt leaving = examine("h8 a1 i8 a3 j8 a5", "g8", "k8");
    EXPECT_EQ(leaving.success, Success::yes);
    EXPECT_EQ(render(leaving.sentence), "k8 leaves Perfect's path, but is proven to win too.");
    EXPECT_FALSE(leaving.line.empty());

    const Challenge uncovered{game_of("c3 a15 d3 c15 e3 o1").position()};
    Lesson lesson(proof, judge, 0);
    const Point move = lesson.solve(uncovered, SolutionPart::first_move, stop).at(0);
    EXPECT_THAT(render(lesson.examine(uncovered, move, stop).sentence),
                testing::EndsWith("is still on a proven path."));
}

TEST_F(TheLesson, NamesAFiveThatWasPassedOver) {
    EXPECT_THAT(render(examine("h8 a1 i8 a3 j8 a5 k8 g8", "l8", "c3").sentence),
                testing::HasSubstr("passed over a five"));
}

TEST_F(TheLesson, RefutesAMoveThatIsProvenToLose) {
    const Attempt attempt = examine("h8 c3 i8 d3 k8 e3", "j8", "o15");
    EXPECT_EQ(attempt.success, Success::no);
    EXPECT_EQ(render(attempt.sentence), "After o15, White wins in 2 moves.");
}

TEST_F(TheLesson, SaysWhyIfPerfectIsMissing) {
    proof = std::make_shared<Proof>(
        []() -> std::unique_ptr<Player> { throw Error(verbatim("Perfect is missing.")); });
    start(0);
    play(at("h8"));
    EXPECT_EQ(sentence(), "Perfect is missing.");
}

} // namespace
} // namespace cinque::test
