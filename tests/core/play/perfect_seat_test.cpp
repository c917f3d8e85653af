#include "core/play/perfect_seat.hpp"
#include "tests/support/diagram.hpp"
#include "tests/support/manual_executor.hpp"
#include "tests/support/scripted_player.hpp"

#include <gtest/gtest.h>

namespace cinque::test {
namespace {

// Every player takes the first free point, and reports `proven` with it.
class PerfectsSeat : public testing::Test {
protected:
    static Seat computer(const std::string& spec) {
        return {PlayerChoice{.spec = spec, .info = {.name = spec.substr(0, spec.find(','))}}};
    }

    void start(const Seats& seats) {
        tree.edit([&](Record& record) { record.header.black = recorded_name(seats.black); });
        table.start(seats, 0);
        executor.pass({});
    }
    void reply(std::string_view move, int next_proven) {
        proven = next_proven;
        table.play(at(move));
        executor.pass({});
    }
    [[nodiscard]] std::string note(Stone side = Stone::black) const {
        return render(perfect_note(table, side));
    }

    int proven = 9;
    ManualExecutor executor;
    GameTree tree;
    Table table{tree,
                executor,
                [this](const PlayerChoice&) {
                    return std::make_unique<ScriptedPlayer>(
                        [this](const Request& request, const Watch& watch) {
                            watch.report({.proven = proven});
                            return request.position.board().free_points().front();
                        });
                },
                {}};
};

TEST_F(PerfectsSeat, CountsDownTheMovesStillToComeAndFollowsUndo) {
    start({.black = computer("perfect,hash=8")});
    EXPECT_EQ(note(), "Wins within 8 moves");
    EXPECT_EQ(note(Stone::white), "");
    reply("h8", 2);
    EXPECT_EQ(note(), "Wins within 1 move");
    table.undo();
    EXPECT_EQ(note(), "Wins within 8 moves");
    table.set_thinking_wanted(true);
    EXPECT_EQ(note(), "");
    table.set_serious(true);
    EXPECT_EQ(note(), "");
}

TEST_F(PerfectsSeat, SaysWhenItPlaysAsMaster) {
    start({.black = computer("perfect")});
    reply("h8", 0);
    EXPECT_EQ(note(), "Plays as Master");
    table.change_seats({.white = computer("perfect")});
    EXPECT_EQ(note(Stone::white), "Plays as Master");
}

TEST_F(PerfectsSeat, DoesNotTakeOverAnotherPlayersClaim) {
    start({.black = computer("master")});
    EXPECT_EQ(note(), "");
    table.change_seats({.black = computer("perfect")});
    EXPECT_EQ(note(), "Plays as Master");
}

TEST_F(PerfectsSeat, DeclinesADrawEvenWithoutAReport) {
    // Over 30 stones, too far apart to make a threat.
    for (int stone = 0; stone < 31; ++stone) {
        tree.play({stone % 8 * 2, stone / 8 * 4 + stone % 3});
    }
    start({.black = computer("perfect")});
    EXPECT_EQ(table.offer_draw(), DrawAnswer::has_proven_win);
    start({.black = computer("master")});
    EXPECT_EQ(table.offer_draw(), DrawAnswer::accepted);
}

} // namespace
} // namespace cinque::test
