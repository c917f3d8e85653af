#include "tests/core/players/seated.hpp"

#include <map>

namespace cinque::test {
namespace {

using testing::HasSubstr;

TEST(Engine, GetsItsLimitsKeysAndMovesInTheProtocolsWords) {
    Seated seat(fixture_engine("sound") + ",thread_num=2");
    const Limits limits{.move_time = Milliseconds(900), .time_left = Milliseconds(5000)};
    EXPECT_EQ(seat.answer("", limits), "a15");
    EXPECT_EQ(seat.answer("a15 b15", limits), "c15");
    EXPECT_EQ(seat.answer("a15 a1 c15", {.move_time = Milliseconds(0)}), "b15");
    seat.player.reset();
    EXPECT_EQ(seat.log.text(), "> START 15\n< OK\n> INFO rule 0\n> INFO thread_num 2\n"
                               "> INFO timeout_turn 900\n> INFO timeout_match 5000\n"
                               "> INFO time_left 5000\n> BEGIN\n< 0,0\n"
                               "> INFO time_left 5000\n> TURN 1,0\n< 2,0\n"
                               "> RESTART\n< OK\n"
                               "> INFO timeout_turn 1\n> INFO timeout_match 0\n"
                               "> INFO time_left 2147483647\n"
                               "> BOARD\n> 0,0,2\n> 0,14,1\n> 2,0,2\n> DONE\n< 1,0\n> END\n");
}

TEST(Engine, IsStartedAgainForUndoIfItLacksRestartOrStaysSilent) {
    for (const char* mode : {"basic", "taciturn"}) {
        const Seated seat(fixture_engine(mode));
        for (int request = 0; request < 3; ++request) {
            EXPECT_EQ(seat.answer("h8"), "a15");
        }
        EXPECT_EQ(seat.count_in_log("> START"), 3);
        EXPECT_EQ(seat.count_in_log("> RESTART"), 1);
    }
}

TEST(Engine, MayChatInAnyCaseAndLineEndOrSuggestItsMove) {
    for (const char* mode : {"chatty", "suggest"}) {
        const Seated seat(fixture_engine(mode));
        EXPECT_EQ(seat.answer("h8"), "a15");
        EXPECT_EQ(seat.answer("h8 a15 b15"), "c15");
    }
}

TEST(Engine, ThatDoesNotKnowStopStillPlaysAfterMoveNow) {
    const Seated seat(fixture_engine("basic"));
    StopSignal stop;
    stop.move_now();
    EXPECT_EQ(seat.answer("h8", {}, {&stop}), "a15");
    EXPECT_EQ(seat.answer("h8 a15 b15"), "c15");
}

TEST(Engine, GetsYixinCommandsOnlyOnceItHasReportedInThatWay) {
    const Seated seat(fixture_engine("yixin"));
    std::vector<int> ranks;
    for (int request = 0; request < 2; ++request) {
        StopSignal stop;
        const auto note = [&](const Report& report) {
            ranks.push_back(report.rank);
            stop.move_now();
        };
        EXPECT_EQ(seat.answer("h8 h9", {.lines = 2}, {&stop, note}), "a15");
        EXPECT_EQ(seat.count_in_log("> YXNBEST 2"), request);
    }
    EXPECT_THAT(ranks, testing::ElementsAre(1, 1, 1, 2, 1, 2));
}

TEST(Engine, IsNotAskedForFiguresThatWouldBeTheOtherSides) {
    Position position;
    position.set_up({{7, 7}, Stone::black});
    const Seated seat(fixture_engine("sound"));
    EXPECT_THAT(outcome_of(ask(*seat.player, {position}, {.report = [](const Report&) {}})),
                HasSubstr("cannot be told whose move it is"));
    EXPECT_EQ(outcome_of(ask(*seat.player, {position})), "a15");
}

TEST(Engine, EachFaultHasItsKindAndReason) {
    for (const auto& [mode, outcome] : std::map<std::string, std::string>{
             {"crash", "crash: fixture ended without answering, with exit code 3."},
             {"endless", "protocol: fixture sent a line of more than 16384 bytes."},
             {"garbage", "protocol: fixture answered \"the centre, please\", which is not a move."},
             {"error", "error: fixture failed: my tables are missing"},
             {"illegal", "illegal_move: fixture chose a point off the board."},
             {"only-20", "unsupported: fixture failed: I only play 20x20"}}) {
        EXPECT_EQ(Seated(fixture_engine(mode)).answer("h8"), outcome);
    }
}

TEST(Engine, ThatRefusedOneSizeStillPlaysAnother) {
    const Seated seat(fixture_engine("only-20"));
    EXPECT_THAT(seat.answer("h8"), HasSubstr("unsupported"));
    EXPECT_EQ(outcome_of(ask(*seat.player, {Position(20)})), "a20");
}

TEST(Engine, SilenceOrEndlessMessagesLoseOnTime) {
    for (const char* mode : {"hang", "babble"}) {
        const Seated seat(fixture_engine(mode), {.time_margin = Milliseconds(20)});
        EXPECT_EQ(seat.answer("h8", {.time_left = Milliseconds(10)}),
                  "time: fixture did not answer within its 10 ms.");
    }
}

TEST(Engine, IsQuotedIfItsTimeEndsAfterSomethingThatIsNoMove) {
    const Seated seat(fixture_engine("mumble"), {.time_margin = Milliseconds(300)});
    const std::string outcome = seat.answer("h8", {.move_time = Milliseconds(0)});
    // On a very busy machine even that line comes too late.
    EXPECT_EQ(outcome,
              seat.count_in_log("< the centre") > 0
                  ? "protocol: fixture answered \"the centre, please\", which is not a move."
                  : "time: fixture did not answer within its 0 ms.");
}

TEST(Engine, HasALimitOfItsOwnToStartAndCanBeAbandonedMeanwhile) {
    EXPECT_EQ(Seated(fixture_engine("no-start"), {.start_limit = Milliseconds(30)}).answer("h8"),
              "start: fixture did not start within 30 ms. An engine must flush its output after "
              "each line: in Python, with print(line, flush=True).");
    const Seated seat(fixture_engine("no-start"));
    StopSignal stop;
    auto reply = seat.think_until("> START", {&stop});
    stop.abandon();
    EXPECT_EQ(reply.get(), "start: fixture was interrupted.");
}

TEST(Engine, WhoseFileHasGoneIsAFaultThatNamesIt) {
    PlayerChoice choice = resolve_player(fixture_engine("sound"));
    choice.file.replace_filename("pbrain-gone");
    EXPECT_THAT(Seated(choice).answer(""), HasSubstr("pbrain-gone: there is no such program"));
}

} // namespace
} // namespace cinque::test
