#include "tests/core/players/seated.hpp"

namespace cinque::test {
namespace {

TEST(Examples, EachCompletesItsOwnFiveAndStopsTheOthers) {
    for (const char* example : {"starter", "greedy", "mcts"}) {
        const Seated seat(to_utf8(fixture_file(example)));
        EXPECT_EQ(seat.answer("a1 a3 b1 b3 d1 c3 e1 d3", {.nodes = 20}), "c1") << example;
        EXPECT_EQ(seat.answer("a1 a9 b1 c9 d1 e9 e1", {.nodes = 20}), "c1") << example;
    }
}

TEST(Examples, EachBeatsAPlayerWithNoIdeas) {
    const Seated plodder(fixture_plugin("sound"));
    for (const char* example : {"starter", "greedy", "mcts"}) {
        const Seated seat(to_utf8(fixture_file(example)));
        Game game(9);
        while (!game.is_over()) {
            Player& mover = *(game.to_move() == Stone::white ? seat : plodder).player;
            game.play(ask(mover, {game.position(), {.nodes = 20}}).point());
        }
        EXPECT_EQ(game.result(), Result::white_wins) << example;
    }
}

TEST(Examples, TheTreeSearchReportsTheLinesThatAreWanted) {
    const Seated seat(to_utf8(fixture_file("mcts")) + ",breadth=wide");
    std::vector<Report> last(3);
    const auto keep = [&](const Report& report) {
        last.at(static_cast<std::size_t>(report.rank - 1)) = report;
    };
    const std::string move = seat.answer("h8 i9", {.nodes = 40, .lines = 3}, {nullptr, keep});
    EXPECT_EQ(to_string(last[0].line.at(0)), move);
    EXPECT_EQ(last[2].nodes, 40);
    EXPECT_NE(last[2].line.at(0), last[0].line.at(0));
}

} // namespace
} // namespace cinque::test
