#include "core/game/notation.hpp"
#include "core/players/ask_opening.hpp"
#include "tests/core/players/seated.hpp"
#include "tests/support/scripted_player.hpp"

#include <set>
#include <thread>
#include <utility>

namespace cinque::test {
namespace {

constexpr std::string_view three_stones = "h8 i8 j6";
constexpr std::string_view five_stones = "h8 i8 j6 c3 m12";

// "white a1, by player", or the fault.
std::string decision_of(Player& player, std::string_view moves, const Limits& limits = {},
                        const Watch& watch = {}) {
    const OpeningReply reply = ask_opening(player, {game_of(moves).position(), limits}, watch);
    if (reply.fault() != nullptr) {
        return outcome_of({*reply.fault()});
    }
    const auto& [choice, stones] = reply.decision();
    return std::string(decision_id(choice)) + (stones.empty() ? "" : " ") + format_points(stones) +
           ", by " + std::string(decider_id(reply.decider));
}

} // namespace

TEST(AskOpening, APluginsPointsSayWhatItDecidesInEitherProcess) {
    for (const Hosting hosting : {Hosting::in_process, Hosting::contained}) {
        const auto decided = [&](int points, std::string_view moves) {
            const Seated seated(fixture_plugin("swapper") + ",points=" + std::to_string(points),
                                patient_settings(hosting));
            return decision_of(*seated.player, moves);
        };
        EXPECT_EQ(decided(0, ""), "open a1b1c1, by player");
        EXPECT_EQ(decided(0, three_stones), "black, by player");
        EXPECT_EQ(decided(1, five_stones), "white a1, by player");
        EXPECT_EQ(decided(2, three_stones), "two a1b1, by player");
        EXPECT_EQ(decided(2, five_stones), "illegal_move: swapper broke the rule of Swap2. Stones "
                                           "on the board: 5. Points in its answer: 2.");
        EXPECT_EQ(decided(4, three_stones),
                  "error: swapper failed: decide_swap2 returned more than three points");
    }
}

TEST(AskOpening, APointTwiceOrALateAnswerIsAFault) {
    ScriptedPlayer player({});
    player.swap2_script = [](const Request&) { return std::vector{at("a1"), at("a1")}; };
    EXPECT_EQ(decision_of(player, three_stones),
              "illegal_move: Script chose a1, which is already taken.");
    player.swap2_script = [](const Request&) {
        std::this_thread::sleep_for(Milliseconds(3));
        return std::vector<Point>();
    };
    EXPECT_THAT(decision_of(player, three_stones, {.move_time = Milliseconds(1)}),
                testing::StartsWith("time: "));
}

TEST(AskOpening, TheHostOpensFromItsBookOnEveryBoard) {
    ScriptedPlayer player({});
    std::set<std::vector<Point>> openings;
    for (int size = min_board_size; size <= max_board_size; ++size) {
        const OpeningReply reply =
            ask_opening(player, {Position(size), {}, static_cast<std::uint64_t>(size)});
        EXPECT_EQ(reply.decider, Decider::book);
        EXPECT_EQ(replay(reply.decision().stones, size, Rule::standard).moves().size(), 3U);
        openings.insert(reply.decision().stones);
    }
    EXPECT_EQ(openings.size(), 22U);
}

TEST(AskOpening, TheHostChoosesByThePlayersReportOrElseTakesBlack) {
    const auto after = [](const Report& report) {
        ScriptedPlayer player([&](const Request&, const Watch& watch) {
            watch.report(report);
            return at("g7");
        });
        return decision_of(player, three_stones);
    };
    EXPECT_EQ(after({.score = 5}), "white g7, by reports");
    EXPECT_EQ(after({.score = 5, .win_probability = 0.4}), "black, by reports");
    EXPECT_EQ(after({.win_probability = 0.4, .proven = 9}), "white g7, by reports");
    EXPECT_EQ(after({.depth = 3}), "black, by default");
    EXPECT_EQ(after({.rank = 2, .score = 5}), "black, by default");
}

TEST(AskOpening, AnEngineIsAskedInTheDialectThatItKnows) {
    for (const char* const mode : {"swap2", "swap2-colours"}) {
        const Seated seated(fixture_engine(mode));
        EXPECT_EQ(decision_of(*seated.player, three_stones), "two a14b14, by player") << mode;
        EXPECT_EQ(decision_of(*seated.player, five_stones), "black, by player");
        EXPECT_EQ(decision_of(*seated.player, ""), "open h8i8j6, by player");
        EXPECT_EQ(seated.answer("h8 i8 j6 a15"), "b15");
    }
}

TEST(AskOpening, AnEngineThatRefusesOrIgnoresTheCommandIsTriedOnce) {
    for (const auto& [mode, reason] :
         {std::pair("sound", "does not know SWAP2BOARD"),
          std::pair("taciturn", "did not answer SWAP2BOARD within 3000 ms")}) {
        PlayerSettings settings = patient_settings();
        settings.start_limit = Milliseconds(3000);
        const Seated seated(fixture_engine(mode), settings);
        EXPECT_THAT(decision_of(*seated.player, ""), testing::EndsWith("by book")) << mode;
        EXPECT_EQ(decision_of(*seated.player, three_stones), "black, by default");
        EXPECT_EQ(seated.count_in_log("> SWAP2BOARD"), 1);
        EXPECT_EQ(seated.count_in_log(reason), 1);
    }
}

TEST(AskOpening, AnEngineThatOpensAndThenCrashesIsTriedAgain) {
    const Seated seated(fixture_engine("swap2-crash"));
    for (const int trials : {1, 2}) {
        EXPECT_EQ(decision_of(*seated.player, three_stones), "black, by default");
        EXPECT_EQ(seated.count_in_log("Cinque makes the Swap2 decision."), trials);
    }
}

TEST(AskOpening, AStopBringsMastersDecisionAtOnce) {
    const Seated seated("master");
    StopSignal stop;
    stop.move_now();
    for (const std::string_view moves : {std::string_view(), three_stones, five_stones}) {
        EXPECT_THAT(decision_of(*seated.player, moves, {}, {&stop}),
                    testing::EndsWith("by player"));
    }
}

TEST(ExcludedPoints, ReachAPlayerInEitherProcessForOneRequest) {
    for (const Hosting hosting : {Hosting::in_process, Hosting::contained}) {
        const Seated seated("master", patient_settings(hosting));
        ASSERT_TRUE(seated.player->info().heeds_excluded);
        Request request{
            game_of("h8 a1 i8 a3 j8 a5 k8 o1").position(), {.nodes = 500}, 0, {at("g8")}};
        EXPECT_EQ(outcome_of(ask(*seated.player, request)), "l8");
        request.excluded = {at("l8")};
        EXPECT_EQ(outcome_of(ask(*seated.player, request)), "g8");
        request.excluded = {at("g8")};
        EXPECT_EQ(outcome_of(ask(*seated.player, request)), "l8");
        seated.player->new_game();
        request = {game_of("h8 l8 i8 a3 j8 a5 k8 o1").position(), {.nodes = 500}};
        EXPECT_EQ(outcome_of(ask(*seated.player, request)), "g8");
    }
}

TEST(ExcludedPoints, BindOnlyAPlayerThatDeclaresThatItHeedsThem) {
    const auto script = [](const Request&, const Watch&) { return at("h8"); };
    const Request request{Position(), {}, 0, {at("h8")}};
    ScriptedPlayer old(script);
    EXPECT_EQ(outcome_of(ask(old, request)), "h8");
    ScriptedPlayer heeding(script, {.name = "Ada", .heeds_excluded = true});
    EXPECT_EQ(outcome_of(ask(heeding, request)),
              "illegal_move: Ada chose h8, which the request excluded.");
}

} // namespace cinque::test
