#include "tests/plugins/playing.hpp"
#include "tests/plugins/shared_puzzles.hpp"
#include "tests/sdk/brute_force.hpp"
#include "tests/support/diagram.hpp"

#include <gmock/gmock.h>

#include <set>

namespace cinque::test {
namespace {

class EachBuiltin : public testing::TestWithParam<const char*> {
protected:
    std::unique_ptr<Player> player = shipped_player(GetParam());
};

INSTANTIATE_TEST_SUITE_P(Players, EachBuiltin, testing::Values("easy", "medium", "hard"),
                         [](const auto& each) { return std::string(each.param); });

TEST_P(EachBuiltin, CompletesAFiveOrElseBlocksOne) {
    for (std::uint64_t seed = 0; seed < 200; ++seed) {
        const Position position =
            random_position(11, seed % 2 == 0 ? Rule::freestyle : Rule::standard, 45, seed);
        std::set<Point> urgent = winning_points(position.board(), position.to_move());
        if (urgent.empty()) {
            urgent = winning_points(position.board(), opponent(position.to_move()));
        }
        if (!urgent.empty()) {
            EXPECT_THAT(urgent, testing::Contains(move_of(*player, position, seed))) << seed;
        }
    }
}

TEST_P(EachBuiltin, KnowsWhetherAGapThatMakesSixMatters) {
    const auto move = [&](Stone to_move, Rule rule) {
        return move_of(*player, diagram({"OXXX.XXO"}, to_move, rule));
    };
    EXPECT_EQ(move(Stone::black, Rule::freestyle), at("e1"));
    EXPECT_EQ(move(Stone::white, Rule::freestyle), at("e1"));
    EXPECT_NE(move(Stone::black, Rule::standard), at("e1"));
    EXPECT_NE(move(Stone::white, Rule::standard), at("e1"));
}

TEST_P(EachBuiltin, PlaysWholeGamesOnEverySizeUnderBothRules) {
    for (int size = min_board_size; size <= max_board_size; ++size) {
        for (const Rule rule : all_rules) {
            EXPECT_NO_THROW(play_out(Game(size, rule), *player, *player, 1)) << size;
        }
    }
}

TEST_P(EachBuiltin, FinishesNearlyFullBoards) {
    for (std::uint64_t seed = 0; seed < 40; ++seed) {
        const Position position = random_position(5 + static_cast<int>(seed) / 2,
                                                  all_rules[seed % 2 == 0 ? 0 : 1], 97, seed);
        EXPECT_NO_THROW(play_out(Game(position), *player, *player, seed)) << seed;
    }
}

TEST_P(EachBuiltin, OnePositionAndOneSeedGiveOneMove) {
    Game game = play_out(Game(), *player, *player, 7);
    while (game.can_undo()) {
        game.undo();
        player->new_game();
        EXPECT_EQ(move_of(*player, game.position(), 7), game.moves()[game.cursor()]);
    }
}

TEST_P(EachBuiltin, VariesFromGameToGame) {
    std::set<std::vector<Point>> games;
    for (std::uint64_t seed = 0; seed < 30; ++seed) {
        games.insert(play_out(Game(), *player, *player, seed).moves());
    }
    EXPECT_GE(games.size(), 20U);
}

TEST(Builtin, EachPlayerBeatsTheOneBelow) {
    EXPECT_GE(share_of_points("medium", "easy", 100), 0.75);
    EXPECT_GE(share_of_points("hard", "medium", 60), 0.8);
}

TEST(Hard, PlaysAnAcceptedMoveInEverySharedPuzzleAndWinsInTime) {
    SKIP_WITHOUT_SHARED(shared_puzzle_file);
    const auto hard = shipped_player("hard");
    const std::vector<SharedPuzzle> puzzles = shared_puzzles();
    ASSERT_FALSE(puzzles.empty());
    for (const SharedPuzzle& puzzle : puzzles) {
        SCOPED_TRACE(puzzle.moves);
        for (std::uint64_t seed = 0; seed < 3; ++seed) {
            EXPECT_THAT(puzzle.accepted, testing::Contains(move_of(*hard, puzzle.position, seed)));
        }
        if (puzzle.wins) {
            const Game game = play_out(Game(puzzle.position), *hard, *hard, 0);
            EXPECT_EQ(game.result(), win_for(puzzle.position.to_move()));
            EXPECT_LE(static_cast<int>(game.moves().size()), 2 * puzzle.length - 1);
        }
    }
}

TEST(Hard, GivesUpItsSearchWhenToldToMoveNow) {
    const auto hard = shipped_player("hard");
    const Request request{diagram({"OXXX...", "....X..", "....X..", ".......", "......."})};
    StopSignal stop;
    int wins_reported = 0;
    const Watch watch{&stop, [&](const Report& report) { wins_reported += report.proven / 3; }};
    ask(*hard, request, watch);
    EXPECT_EQ(wins_reported, 1);
    stop.move_now();
    EXPECT_EQ(ask(*hard, request, watch).fault(), nullptr);
    EXPECT_EQ(wins_reported, 1);
}

} // namespace
} // namespace cinque::test
