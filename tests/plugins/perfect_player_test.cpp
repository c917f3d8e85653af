// Perfect as a player. The strategy may change, so these tests know none of its moves.
#include "tests/plugins/playing.hpp"
#include "tests/support/diagram.hpp"

#include <gtest/gtest.h>

#include <limits>
#include <vector>

namespace cinque::test {
namespace {

struct ReportedMove {
    Point move;
    Report report; // The last one.
};

ReportedMove reported_move(const std::string& id, const Request& request) {
    Report last;
    const Watch watch{.report = [&last](const Report& report) { last = report; }};
    return {ask(*shipped_player(id), request, watch).point(), last};
}

TEST(PerfectPlayer, ReportsEachMoveAsProvenWithAFallingBoundAndWinsWithinIt) {
    for (const char* id : {"easy", "hard", "master,strength=6"}) {
        const auto white = shipped_player(id);
        Game game;
        for (int bound = std::numeric_limits<int>::max(); !game.is_over();) {
            const auto [move, report] = reported_move("perfect", {game.position()});
            ASSERT_GT(report.proven, 0) << id;
            ASSERT_LT(report.proven, bound) << id;
            EXPECT_EQ(report.line, std::vector{move});
            bound = report.proven;
            game.play(move);
            if (!game.is_over()) {
                game.play(move_of(*white, game.position()));
            }
        }
        EXPECT_EQ(game.result(), win_for(Stone::black)) << id;
    }
}

TEST(PerfectPlayer, HeedsNeitherTheLimitsNorTheSeedOnItsProof) {
    Position position;
    position.play(reported_move("perfect", {position}).move);
    position.play(at("i9"));
    const ReportedMove free = reported_move("perfect", {position});
    const ReportedMove rushed =
        reported_move("perfect", {position, {.move_time = Milliseconds(1), .nodes = 1}, 7});
    EXPECT_EQ(rushed.move, free.move);
    EXPECT_EQ(rushed.report.proven, free.report.proven);
}

TEST(PerfectPlayer, PlaysAsMasterAndClaimsNothingAnywhereElse) {
    const Limits limits{.nodes = 2000};
    const Point first = reported_move("perfect", {Position()}).move;
    for (const Request& request : {
             Request{game_of("h8").position(), limits}, Request{Position(19), limits},
             Request{Position(15, Rule::standard), limits}, Request{Position(), limits, 0, {first}},
             Request{game_of("c3 a15 d3 c15 e3 o1").position(), limits}, // Master proves this win.
         }) {
        const auto [move, report] = reported_move("perfect", request);
        EXPECT_EQ(move, reported_move("master", request).move);
        EXPECT_EQ(report.proven, 0);
        EXPECT_LE(report.score, 2000); // The largest estimate.
    }
}

} // namespace
} // namespace cinque::test
