#include "core/players/protocol/brain.hpp"
#include "core/text/strings.hpp"
#include "tests/support/diagram.hpp"
#include "tests/support/scripted_player.hpp"

#include <gmock/gmock.h>

namespace cinque::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::StartsWith;

// Its player takes the first free point, on 15×15 and 20×20.
class GomocupBrain : public testing::Test {
protected:
    // Takes lines with '|' between them, and returns the answers in the same way.
    std::string tell(std::string_view lines) {
        said.clear();
        for (const std::string_view line : split(lines, '|')) {
            brain.take({std::string(line)}, StopSignal());
        }
        std::erase(said, "MESSAGE cinque-protocol 1");
        return join(said, "|");
    }

    std::unique_ptr<Player> make(const PlayerChoice& choice) {
        options = choice.options;
        ++players_made;
        return std::make_unique<ScriptedPlayer>([this](const Request& request, const Watch& watch) {
            asked = request;
            if (report && watch.report) {
                watch.report(*report);
            }
            return request.position.board().free_points().front();
        });
    }

    std::vector<std::string> said;
    Request asked;
    std::optional<Report> report; // What the player reports before each move.
    OptionValues options;
    int players_made = 0;
    protocol::Brain brain{{.info = {.name = "A \"B\"",
                                    .sizes = CINQUE_SIZE(15) | CINQUE_SIZE(20),
                                    .options = {integer_option("depth", "", 3, 1, 9),
                                                integer_option("threads", "", 1, 1, 4)}},
                           .plugin = {"", "Ada", "1.0"}},
                          [this](const PlayerChoice& choice) { return make(choice); },
                          [this](const std::string& line) { said.push_back(line); },
                          5};
};

TEST_F(GomocupBrain, AnswersSwap2BoardForAPlayerThatCannotDecide) {
    tell("START 15|INFO cinque_reports 0");
    EXPECT_EQ(split(tell("SWAP2BOARD|DONE"), ' ').size(), 3U);
    EXPECT_EQ(tell("SWAP2BOARD|7,7|8,7|9,9|DONE"), "SWAP");
    EXPECT_EQ(tell("TURN 1,1"), "0,14");
    EXPECT_EQ(asked.position, game_of("h8 i8 j6 b14").position());
    report = Report{.score = 10};
    EXPECT_EQ(tell("SWAP2BOARD|7,7,1|8,7,2|9,9,1|DONE|TURN 1,1"), "0,14|1,14");
    EXPECT_EQ(asked.position, game_of("h8 i8 j6 a1 b14").position());
    EXPECT_EQ(tell("SWAP2BOARD|7,7|DONE"),
              "ERROR Swap2 has a decision at 0, 3 or 5 stones, not at 1.");
    EXPECT_EQ(tell("SWAP2BOARD|7,7|7,7|9,9|DONE"),
              "ERROR The point 7,7 is taken or off the board.");
}

TEST_F(GomocupBrain, PlaysAGameWithTakebackAndRestartInAnyCase) {
    EXPECT_EQ(tell("START 20|BEGIN|turn 1,19"), "OK|0,19|2,19");
    EXPECT_EQ(tell("TAKEBACK 2,19|TakeBack 1,19|TURN 7,7"), "OK|OK|1,19");
    EXPECT_EQ(tell("RESTART|TURN 7,7"), "OK|0,19");
    EXPECT_EQ(asked.position, game_of("h13", 20).position());
}

TEST_F(GomocupBrain, ShowsItsLinesAsEachManagerUnderstandsThem) {
    report = {
        .depth = 4, .nodes = 90, .score = 35, .win_probability = 0.62, .line = {{0, 0}, {2, 1}}};
    const std::string words = "MESSAGE depth 4, score +35, chance 62%, 90 nodes: ";
    EXPECT_EQ(tell("START 15|BEGIN"), "OK|" + words + "0,14 2,13|0,14");
    EXPECT_EQ(tell("info show_detail 1|yxshowinfo|START 15 15|yxboard|7,7,2|done"), "OK");
    EXPECT_EQ(tell("yxnbest 3"),
              "MESSAGE REALTIME BEST 0,14|MESSAGE REALTIME VAL 35|MESSAGE REALTIME PV o15 n13|" +
                  words + "o15 n13|0,14");
    EXPECT_EQ(asked.position, game_of("h8").position());
    EXPECT_EQ(asked.limits.lines, 3);
    report->proven = -2;
    EXPECT_EQ(tell("INFO SHOW_DETAIL 2|INFO cinque_reports 0|BEGIN"),
              "INFO PV 0|INFO DEPTH 4|INFO TOTALNODES 90|INFO EVAL -M4|INFO WINRATE 0.620|INFO "
              "BESTLINE 0,14 2,13|INFO PV DONE|0,14");
    EXPECT_EQ(tell("INFO SHOW_DETAIL 0|BEGIN"), "0,14");
}

TEST_F(GomocupBrain, TakesABoardInAnyOrderAndWorksOutItsColour) {
    EXPECT_EQ(tell("START 15|BEGIN|BOARD|7,7,2|8,7,2|INFO x 1|0,0,1|done"), "OK|0,14|0,14");
    EXPECT_EQ(asked.position, game_of("h8 a15 i8").position());
}

TEST_F(GomocupBrain, AnswersAboutAndUnknownCommandsButNeverInfo) {
    EXPECT_EQ(tell("INFO rule 4|INFO|INFO folder C:\\x|ABOUT|SWAP5BOARD"),
              "name=\"A 'B'\", version=\"1.0\", author=\"Ada\"|UNKNOWN swap5board");
}

TEST_F(GomocupBrain, RefusesASizeThatItCannotPlay) {
    for (const char* start :
         {"START 19", "START 4", "START 99999999999", "START", "RECTSTART 15,20"}) {
        EXPECT_THAT(tell(start), StartsWith("ERROR")) << start;
        EXPECT_EQ(tell("BEGIN"), "ERROR No game has been started.");
    }
}

TEST_F(GomocupBrain, RefusesToMoveUnderAnotherRuleUntilItIsChanged) {
    tell("START 15");
    for (const std::string rule : {"2", "4", "5", "8", "renju"}) {
        EXPECT_THAT(tell("INFO rule " + rule + "|TURN 7,7"), StartsWith("ERROR Rule " + rule));
    }
    EXPECT_EQ(tell("INFO RULE 1|TURN 7,7"), "0,14");
    EXPECT_EQ(asked.position.rule(), Rule::standard);
}

TEST_F(GomocupBrain, GivesOneErrorForABadMoveOrBoardAndKeepsItsOwn) {
    tell("START 15|BEGIN");
    for (const char* lines :
         {"TURN 0,14", "TURN 15,0", "TURN x", "TAKEBACK 3,3", "BOARD|1,1,3|junk|DONE",
          "BOARD|1,1,1|1,1,2|DONE", "BOARD|0,0,2|1,0,2|2,0,2|3,0,2|4,0,2|DONE"}) {
        tell(lines);
        EXPECT_THAT(said, ElementsAre(StartsWith("ERROR"))) << lines;
    }
    EXPECT_EQ(tell("TURN 1,14"), "2,14");
}

TEST_F(GomocupBrain, HoldsBackALittleOfAnotherManagersTime) {
    tell("INFO timeout_turn 1000|INFO max_memory 4096|START 15|INFO time_left -5|BEGIN");
    EXPECT_EQ(asked.limits, (Limits{Milliseconds(950), Milliseconds(0), {}, {}, 4096}));
    tell("INFO timeout_turn 0|INFO time_left 2147483647|INFO max_memory 0|BEGIN");
    EXPECT_EQ(asked.limits, Limits{Milliseconds(0)});
}

TEST_F(GomocupBrain, HasOnlyTheGamesClockIfTheManagerGivesOnlyTheTimeLeft) {
    tell("START 15|BEGIN");
    EXPECT_EQ(asked.limits, Limits{Milliseconds(5000)});
    tell("INFO time_left 600000|BEGIN");
    EXPECT_EQ(asked.limits, (Limits{.time_left = Milliseconds(599'950)}));
    tell("INFO time_left 200|BEGIN");
    EXPECT_EQ(asked.limits, (Limits{.time_left = Milliseconds(150)}));
    tell("INFO timeout_match 0|BEGIN");
    EXPECT_EQ(asked.limits, Limits{Milliseconds(5000)});
}

TEST_F(GomocupBrain, GivesTheManagersThreadsAndDepthToAPlayerWithSuchOptions) {
    tell("START 15|INFO thread_num 2|INFO MAX_DEPTH 99|BEGIN");
    EXPECT_EQ(options, (OptionValues{{"depth", "9"}, {"threads", "2"}}));
    const int made = players_made;
    tell("RESTART|INFO thread_num 2|INFO max_depth 99|BEGIN");
    EXPECT_EQ(players_made, made);
    tell("INFO option_depth 4|INFO thread_num 0|BEGIN");
    EXPECT_EQ(options, (OptionValues{{"depth", "4"}}));
    tell("INFO max_depth 2|BEGIN");
    EXPECT_EQ(options, (OptionValues{{"depth", "2"}}));
}

TEST_F(GomocupBrain, KeepsOneSeedForAGameAndTakesAnotherForTheNext) {
    tell("START 15|BEGIN");
    const std::uint64_t seed = asked.seed;
    tell("TURN 7,7");
    EXPECT_EQ(asked.seed, seed);
    tell("RESTART|BEGIN");
    EXPECT_NE(asked.seed, seed);
}

TEST_F(GomocupBrain, ObjectsToABadOptionAtTheNextRequest) {
    EXPECT_THAT(tell("START 15|INFO option_depth 10|BEGIN"),
                HasSubstr("OK|ERROR The option depth"));
    EXPECT_EQ(tell("INFO option_depth 7|BEGIN"), "0,14");
    EXPECT_EQ(options.at("depth"), "7");
}

} // namespace
} // namespace cinque::test
