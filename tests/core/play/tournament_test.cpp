// A computer's part in Swap2, its clock, and its answer to a draw offer.
#include "core/game/notation.hpp"
#include "core/play/table.hpp"
#include "core/records/move_times.hpp"
#include "core/records/swap2_record.hpp"
#include "tests/support/diagram.hpp"
#include "tests/support/manual_executor.hpp"
#include "tests/support/scripted_player.hpp"

#include <gtest/gtest.h>

#include <array>

namespace cinque::test {
namespace {

using namespace std::chrono_literals;

// Its computer plays the first free points: one for a move, and `points` in answer to an opening.
class ATimedSwap2Table : public testing::Test {
protected:
    ATimedSwap2Table() { table.set_pace(100ms); }

    void start(bool person_opens) {
        Record record;
        set_opening_rule(record, OpeningRule::swap2);
        set_time_control(record, {60s, 5s});
        tree = GameTree(std::move(record));
        table.start(person_opens ? Seats{{}, {robot}} : Seats{{robot}, {}}, 1);
        executor.pass(100ms);
    }

    void play(std::string_view moves) {
        for (const Point point : parse_points(moves)) {
            table.play(point);
        }
        executor.pass(100ms);
    }

    [[nodiscard]] std::string played() const { return format_points(table.game().played()); }

    [[nodiscard]] std::unique_ptr<Player> make_robot() {
        auto player = std::make_unique<ScriptedPlayer>(
            [this](const Request& request, const Watch&) -> Answer {
                limits = request.limits;
                return fault ? Answer(*fault) : request.position.board().free_points().front();
            });
        player->swap2_script = [this](const Request& request) {
            std::vector<Point> free = request.position.board().free_points();
            free.resize(request.position.stones().empty() ? 3 : points);
            return free;
        };
        return player;
    }

    std::size_t points = 0;
    Limits limits;
    std::optional<Fault> fault;
    PlayerChoice robot{.spec = "robot", .info = {.name = "Robot"}};
    ManualExecutor executor;
    GameTree tree = GameTree();
    Table table{tree, executor, [this](const PlayerChoice&) { return make_robot(); }, robot};
};

TEST_F(ATimedSwap2Table, TakesEachChoiceOfAComputerThatResponds) {
    const std::array<std::pair<const char*, Colours>, 3> expected{{{"h8i9c3", Colours::exchanged},
                                                                   {"h8i9c3a1", Colours::kept},
                                                                   {"h8i9c3a1b1", Colours::open}}};
    for (points = 0; points < expected.size(); ++points) {
        start(true);
        play("h8 i9 c3");
        for (int round = 0; round < 2; ++round) {
            EXPECT_EQ(played(), expected.at(points).first);
            EXPECT_EQ(table.seats().colours, expected.at(points).second);
            EXPECT_TRUE(table.awaits_human());
            table.undo();
            EXPECT_EQ(played(), "h8i9");
            EXPECT_EQ(table.seats().colours, Colours::open);
            table.redo();
        }
    }
}

TEST_F(ATimedSwap2Table, TakesEachChoiceOfAComputerThatOpened) {
    for (points = 0; points < 2; ++points) {
        start(false);
        table.choose(Swap2Choice::add_two);
        play("h8 i9");
        EXPECT_EQ(played(), points == 0 ? "a1b1c1h8i9" : "a1b1c1h8i9d1");
        EXPECT_EQ(table.seats().human_side(), points == 0 ? Stone::white : Stone::black);
        EXPECT_TRUE(table.awaits_human());
    }
}

TEST_F(ATimedSwap2Table, LetsAComputerThatTakesOverHalfATurnDecideAllOfIt) {
    start(true);
    play("h8 i9");
    table.change_seats({{robot}, {}});
    executor.pass(100ms);
    EXPECT_EQ(played(), "a1b1c1");
    EXPECT_EQ(tree.record().variations(root_node).size(), 2U);
}

TEST_F(ATimedSwap2Table, GivesAComputerItsOwnClockAndNotThePauseBeforeItsReply) {
    start(false);
    table.choose(Swap2Choice::take_white);
    executor.pass(20s);
    play("h8");
    const Milliseconds opening = *time_taken(tree.record(), tree.line().nodes[3]);
    EXPECT_EQ(limits, (Limits{.time_left = 65s - opening, .increment = 5s}));
    EXPECT_EQ(table.clock(Stone::white)->left(), 45s);
    EXPECT_EQ(tree.record().property(tree.line().nodes[4], "WL"), "45");
}

TEST_F(ATimedSwap2Table, LetsAComputerLoseOnTimeButNotBySleep) {
    start(false);
    fault = Fault{FaultKind::time};
    table.choose(Swap2Choice::take_black);
    executor.sleep(1h);
    EXPECT_TRUE(table.is_on_break());
    EXPECT_FALSE(tree.is_over());
    table.resume();
    executor.pass(100ms);
    EXPECT_EQ(tree.outcome(), (Outcome{Result::black_wins, Ending::time}));
    EXPECT_EQ(table.clock(Stone::white)->left(), 0s);
}

TEST_F(ATimedSwap2Table, StopsItsClockForAShortStandstillAndPlaysOn) {
    start(true);
    table.play(at("h8"));
    executor.sleep(5s);
    executor.pass(1s);
    EXPECT_EQ(table.clock(Stone::black)->left(), 59s);
}

TEST_F(ATimedSwap2Table, RunsNoClockWhileAFinishedGameIsLookedThrough) {
    start(false);
    table.choose(Swap2Choice::take_white);
    play("h8");
    play("h9");
    table.resign(Stone::white);
    table.go_to(3);
    table.redo();
    executor.pass(10min);
    EXPECT_EQ(tree.record().outcome().ending, Ending::resignation);
    table.pause();
    EXPECT_FALSE(table.is_on_break());
}

TEST_F(ATimedSwap2Table, DropsItsClocksAndKeepsTheColoursWhenThePausedGameBecomesAStudy) {
    start(false);
    table.choose(Swap2Choice::take_black);
    executor.pass(100ms);
    table.pause();
    table.browse([](GameTree& own) { own.add_line(parse_points("h8")); });
    EXPECT_FALSE(table.is_on_break());
    EXPECT_FALSE(table.clock(Stone::black));
    EXPECT_EQ(table.seats().human_side(), Stone::black);
    table.resume();
    executor.pass(100ms);
    EXPECT_EQ(played(), "a1b1c1d1h8e1");
}

TEST_F(ATimedSwap2Table, RunsTheClockAgainAfterUndoOfAFive) {
    start(false);
    table.choose(Swap2Choice::take_black);
    executor.pass(100ms);
    for (const char* move : {"h8", "j8", "l8", "n8"}) {
        play(move);
    }
    ASSERT_TRUE(tree.game().winning_run());
    table.undo();
    executor.pass(10min);
    EXPECT_EQ(tree.outcome(), (Outcome{Result::white_wins, Ending::time}));
    table.undo();
    table.redo();
    EXPECT_TRUE(tree.game().winning_run());
}

TEST_F(ATimedSwap2Table, KeepsAnAnswerThatAShortStandstillHeldUpAndAsksAgainForALateOne) {
    start(false);
    table.choose(Swap2Choice::take_black);
    executor.sleep(2s);
    EXPECT_EQ(played(), "a1b1c1d1");
    fault = Fault{FaultKind::time};
    table.play(at("h8"));
    executor.run_waiting();
    fault.reset();
    executor.sleep(2s);
    EXPECT_EQ(played(), "a1b1c1d1h8e1");
}

TEST(ADrawOffer, IsTakenOnlyLateAndWithoutHope) {
    const Game early = game_of("a1 c1", 5);
    const Game late = game_of("a1 c1 b1 d1 e1 a2 c2 b2 d2 e2 a3 c3 b3 d3", 5);
    const Game threatened = game_of("a1 e1 b1 e2 c1 e3 a2 e4 b2 a3 c2 b4", 5);
    EXPECT_EQ(answer_draw_offer(early, Stone::white, {}), DrawAnswer::too_early);
    EXPECT_EQ(answer_draw_offer(late, Stone::white, {}), DrawAnswer::accepted);
    EXPECT_EQ(answer_draw_offer(threatened, Stone::white, {}), DrawAnswer::hopes_to_win);
    EXPECT_EQ(answer_draw_offer(late, Stone::white, Report{.win_probability = 0.6}),
              DrawAnswer::hopes_to_win);
    EXPECT_EQ(answer_draw_offer(late, Stone::white, Report{.win_probability = 0.4}),
              DrawAnswer::accepted);
}

} // namespace
} // namespace cinque::test
