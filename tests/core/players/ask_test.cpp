#include "core/players/ask.hpp"
#include "tests/support/diagram.hpp"
#include "tests/support/scripted_player.hpp"

#include <gtest/gtest.h>

#include <thread>

namespace cinque::test {
namespace {

Reply ask_one_who_plays(Point point, const Request& request) {
    ScriptedPlayer player([point](const Request&, const Watch&) { return point; });
    return ask(player, request);
}

TEST(Ask, ReturnsALegalMove) {
    EXPECT_EQ(ask_one_who_plays(at("i9"), {game_of("h8").position()}).point(), at("i9"));
}

TEST(Ask, RefusesATakenPoint) {
    const Reply reply = ask_one_who_plays(at("h8"), {game_of("h8").position()});
    ASSERT_NE(reply.fault(), nullptr);
    EXPECT_EQ(reply.fault()->kind, FaultKind::illegal_move);
    EXPECT_EQ(render(reply.fault()->reason), "Script chose h8, which is already taken.");
}

TEST(Ask, RefusesAPointOffTheBoard) {
    for (const Point point : {Point{-1, 0}, Point{15, 3}, Point{3, 1 << 30}}) {
        const Reply reply = ask_one_who_plays(point, {Position()});
        ASSERT_NE(reply.fault(), nullptr);
        EXPECT_EQ(reply.fault()->kind, FaultKind::illegal_move);
    }
}

TEST(Ask, RefusesALateMove) {
    ScriptedPlayer player([](const Request&, const Watch&) {
        std::this_thread::sleep_for(Milliseconds(20));
        return at("h8");
    });
    const Reply reply = ask(player, {Position(), {.move_time = Milliseconds(1)}});
    ASSERT_NE(reply.fault(), nullptr);
    EXPECT_EQ(reply.fault()->kind, FaultKind::time);
}

TEST(Ask, NeverAsksAboutABoardThatThePlayerDoesNotDeclare) {
    ScriptedPlayer player([](const Request&, const Watch&) { return at("a1"); },
                          {.name = "Narrow", .sizes = CINQUE_SIZE(15), .rules = CINQUE_FREESTYLE});
    for (const Position& position : {Position(19), Position(15, Rule::standard)}) {
        const Reply reply = ask(player, {position});
        ASSERT_NE(reply.fault(), nullptr);
        EXPECT_EQ(reply.fault()->kind, FaultKind::unsupported);
    }
}

} // namespace
} // namespace cinque::test
