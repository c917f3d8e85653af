#include "core/arena/play_game.hpp"
#include "tests/support/diagram.hpp"
#include "tests/support/scripted_player.hpp"

#include <gtest/gtest.h>

#include <thread>

namespace cinque {
namespace {

using namespace std::chrono_literals;

class PlayGame : public testing::Test {
protected:
    std::optional<Forfeit> play(const test::ScriptedPlayer::Script& script, const Limits& limits) {
        test::ScriptedPlayer black(first_free);
        test::ScriptedPlayer white(script);
        details = play_game(game, {{black, limits}, {white, limits}, 7}, control);
        return details.forfeit;
    }

    static Answer first_free(const Request& request, const Watch& /*watch*/) {
        return request.position.board().free_points().front();
    }

    PlayDetails details;
    Game game;
    MatchControl control;
};

TEST_F(PlayGame, TakesThinkingFromTheClockAndAddsTheIncrement) {
    std::vector<Milliseconds> clocks;
    const auto think = [&](const Request& request, const Watch& watch) {
        clocks.push_back(request.limits.time_left.value());
        std::this_thread::sleep_for(2ms);
        return first_free(request, watch);
    };
    EXPECT_FALSE(play(think, {.time_left = 1h, .increment = 10h}));
    EXPECT_TRUE(game.is_over());
    EXPECT_EQ(clocks.at(0), 1h);
    EXPECT_LE(clocks.at(1), 11h - 2ms);
    EXPECT_GT(clocks.at(1), 10h);
}

TEST_F(PlayGame, EndsWithTheFaultAndTheRequestThatCausedIt) {
    const auto forfeit = play([](const Request&, const Watch&) { return test::at("a1"); }, {});
    EXPECT_EQ(forfeit.value().fault.kind, FaultKind::illegal_move);
    EXPECT_EQ(forfeit->request.position, game.position());
    EXPECT_EQ(forfeit->request.seed, 7U);
    EXPECT_EQ(game.to_move(), Stone::white);
}

TEST_F(PlayGame, IsLostBySlowMovesThatAddUp) {
    game = test::game_of("h8");
    const auto dawdle = [](const Request& request, const Watch& watch) {
        std::this_thread::sleep_for(4ms);
        return first_free(request, watch);
    };
    EXPECT_EQ(play(dawdle, {.time_left = 10ms}).value().fault.kind, FaultKind::time);
    EXPECT_LE(game.cursor(), 5U);
    // The move that lost is not on the board, but its time counts.
    EXPECT_EQ(details.thoughts.size(), game.cursor());
    EXPECT_TRUE(details.thoughts.back().is_late);
    EXPECT_GE(details.thoughts.back().time, 4ms);
}

TEST_F(PlayGame, KeepsEachMovesLastReportOnTheBestLine) {
    const auto think_aloud = [](const Request& request, const Watch& watch) {
        watch.report({.depth = 1});
        watch.report({.depth = 2});
        watch.report({.rank = 2, .depth = 3});
        return first_free(request, watch);
    };
    EXPECT_FALSE(play(think_aloud, {}));
    ASSERT_EQ(details.thoughts.size(), game.cursor());
    EXPECT_EQ(details.thoughts[1].report.value().depth, 2);
    EXPECT_FALSE(details.thoughts[2].report);
    EXPECT_FALSE(details.thoughts[1].is_late);
}

TEST_F(PlayGame, BlamesNobodyForWhatFollowsAStop) {
    const auto cut_short = [&](const Request&, const Watch&) {
        control.stop();
        return Fault{FaultKind::crash};
    };
    EXPECT_FALSE(play(cut_short, {}));
    EXPECT_FALSE(game.is_over());
}

} // namespace
} // namespace cinque
