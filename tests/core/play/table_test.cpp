#include "core/game/notation.hpp"
#include "core/play/status.hpp"
#include "core/play/table.hpp"
#include "tests/support/diagram.hpp"
#include "tests/support/manual_executor.hpp"
#include "tests/support/scripted_player.hpp"

#include <gtest/gtest.h>

namespace cinque::test {
namespace {

// Its computer fills the board from a1, row by row.
class ATable : public testing::Test {
protected:
    static constexpr Milliseconds pace{100};

    ATable() { table.set_pace(pace); }

    void start(Mode mode, std::string_view moves = "", Rule rule = Rule::freestyle) {
        const Seat computer{robot};
        tree = GameTree(game_of(moves, 15, rule));
        table.start({mode == Mode::computers ? computer : Seat{},
                     mode == Mode::two_players ? Seat{} : computer},
                    1);
    }

    void play_and_wait(std::string_view point) {
        table.play(at(point));
        executor.pass(pace);
    }

    [[nodiscard]] std::string played() const { return format_points(table.game().played()); }
    [[nodiscard]] std::string status() const { return render(status_sentences(table).front()); }

    int requests = 0;
    std::optional<Fault> next_fault;
    PlayerChoice robot{.spec = "robot", .info = {.name = "Robot"}};
    ManualExecutor executor;
    GameTree tree = GameTree();
    Table table{tree, executor,
                [this](const PlayerChoice&) {
                    return std::make_unique<ScriptedPlayer>(
                        [this](const Request& request, const Watch& watch) -> Answer {
                            ++requests;
                            if (watch.report) {
                                watch.report({.depth = requests});
                                watch.report({.rank = 2});
                            }
                            if (next_fault) {
                                return *std::exchange(next_fault, std::nullopt);
                            }
                            return request.position.board().free_points().front();
                        });
                },
                robot};
};

TEST_F(ATable, KeepsWhatTwoComputersThoughtOfEachMove) {
    start(Mode::computers, "h8");
    for (int move = 0; move < 3; ++move) {
        executor.pass(pace);
    }
    table.pause();
    ASSERT_EQ(played(), "h8a1b1c1");
    EXPECT_EQ(table.last_thought(Stone::white)->report->depth, 3);
    EXPECT_EQ(table.last_thought(Stone::black)->report->depth, 2);
    table.go_to(2);
    EXPECT_EQ(table.last_thought(Stone::white)->report->depth, 1);
    EXPECT_FALSE(table.last_thought(Stone::black));
    ASSERT_EQ(table.thoughts().size(), 4U);
    EXPECT_FALSE(table.thoughts().front().report);
    EXPECT_EQ(table.thoughts().back().report->depth, 3);

    start(Mode::computers, "h8a1");
    EXPECT_FALSE(table.last_thought(Stone::white));
}

TEST_F(ATable, HidesThinkingFromAPersonUntilAskedForIt) {
    start(Mode::against_computer);
    play_and_wait("h8");
    EXPECT_FALSE(table.last_thought(Stone::white));
    table.set_thinking_wanted(true);
    play_and_wait("h9");
    EXPECT_EQ(table.last_thought(Stone::white)->report->depth, 2);
    EXPECT_EQ(table.thoughts().at(1).report->depth, 1);
}

TEST_F(ATable, ShowsTheReplyOnlyAfterThePause) {
    start(Mode::against_computer);
    table.play(at("h8"));
    executor.pass(pace - Milliseconds(1));
    EXPECT_EQ(played(), "h8");
    EXPECT_EQ(status(), "Robot is thinking…");
    executor.pass(Milliseconds(1));
    EXPECT_EQ(played(), "h8a1");
    EXPECT_EQ(status(), "Robot played a1.");
}

TEST_F(ATable, RefusesAPersonsMoveOnTheComputersTurn) {
    start(Mode::against_computer, "h8");
    EXPECT_THROW(table.play(at("i9")), std::runtime_error);
    EXPECT_EQ(played(), "h8");
}

TEST_F(ATable, UndoesAStoneWithItsReplyAndRedoesBothWithoutThinking) {
    start(Mode::against_computer);
    play_and_wait("h8");
    play_and_wait("h9");
    table.undo();
    EXPECT_EQ(played(), "h8a1");
    table.redo();
    executor.pass(pace);
    EXPECT_EQ(played(), "h8a1h9b1");
    EXPECT_EQ(requests, 2);
}

TEST_F(ATable, DropsAReplyThatWasReadyBeforeUndo) {
    start(Mode::against_computer);
    table.play(at("h8"));
    executor.run_one();
    ASSERT_EQ(requests, 1);
    table.undo();
    play_and_wait("a1");
    EXPECT_EQ(played(), "a1b1");
}

TEST_F(ATable, CannotUndoTheComputersOpeningStone) {
    table.start({Seat{robot}, Seat{}}, 1);
    executor.pass(pace);
    EXPECT_EQ(played(), "a1");
    EXPECT_FALSE(table.can_undo());
}

TEST_F(ATable, StepsOneMoveAndStaysPaused) {
    start(Mode::computers);
    table.step();
    executor.pass(pace * 10);
    EXPECT_EQ(played(), "a1");
    EXPECT_EQ(status(), "Paused. Robot is to move.");
}

TEST_F(ATable, IsNotCalledPausedWhileThePersonLooksBackOverAFinishedGame) {
    start(Mode::against_computer, "h8 a1 i8 a3 j8 a5 k8 a7 l8");
    table.go_to(3);
    EXPECT_EQ(status(), "Looking back at move 3 of 9.");
}

TEST_F(ATable, LetsTheComputerWaitWhileThePersonLooksBack) {
    start(Mode::against_computer, "h8 i9 h9 i10");
    table.go_to(1);
    executor.pass(pace);
    EXPECT_EQ(format_points(table.game().moves()), "h8i9h9i10");
    table.resume();
    executor.pass(pace);
    EXPECT_EQ(format_points(table.game().moves()), "h8a1");
}

TEST_F(ATable, KeepsThePositionAfterAFaultAndCanAskAgain) {
    start(Mode::against_computer);
    next_fault = Fault{FaultKind::crash, verbatim("Robot crashed.")};
    play_and_wait("h8");
    ASSERT_TRUE(table.fault());
    EXPECT_EQ(played(), "h8");
    table.resume();
    executor.pass(pace);
    EXPECT_FALSE(table.fault());
    EXPECT_EQ(played(), "h8a1");
}

TEST_F(ATable, ShowsAHintOnlyForThePositionThatItWasAskedFor) {
    start(Mode::two_players, "a1");
    table.request_hint();
    executor.pass(pace);
    EXPECT_EQ(table.hint(), at("b1"));
    table.play(at("h8"));
    table.request_hint();
    executor.run_one();
    play_and_wait("b1");
    EXPECT_EQ(table.hint(), std::nullopt);
}

TEST_F(ATable, CreditsAMoveToNobodyWhoDidNotPlayIt) {
    start(Mode::two_players);
    table.play(at("h8"));
    table.play(at("g7"));
    table.change_seats({Seat{}, Seat{robot}});
    EXPECT_EQ(status(), "Your move.");
}

TEST_F(ATable, EndsWithAResignationWhichUndoTakesBackAlone) {
    start(Mode::against_computer, "h8 i9");
    table.resign(Stone::black);
    EXPECT_EQ(status(), "White wins by resignation.");
    EXPECT_THROW(table.play(at("a1")), std::runtime_error);
    table.undo();
    EXPECT_EQ(played(), "h8i9");
    EXPECT_TRUE(table.awaits_human());
}

TEST_F(ATable, WaitsForAPlayerThatIsStillLoading) {
    table.start({Seat{.player = robot, .is_loading = true}, Seat{}}, 1);
    executor.pass(pace);
    EXPECT_EQ(status(), "Robot is loading…");
    table.change_seats({Seat{robot}, Seat{}});
    executor.pass(pace);
    EXPECT_EQ(played(), "a1");
}

TEST_F(ATable, SaysWhyASixDoesNotWin) {
    start(Mode::two_players, "a1 a9 b1 c9 c1 e9 e1 g9 f1 i9 d1", Rule::standard);
    EXPECT_EQ(status(), "6 in a row do not win: the rule is exactly five.");
}

} // namespace
} // namespace cinque::test
