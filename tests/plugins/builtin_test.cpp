#include "core/players/ask.hpp"
#include "core/players/catalogue.hpp"
#include "core/players/make_player.hpp"
#include "tests/plugins/shared_puzzles.hpp"
#include "tests/sdk/brute_force.hpp"
#include "tests/support/diagram.hpp"

#include <gmock/gmock.h>

#include <set>

namespace cinque::test {
namespace {

std::unique_ptr<Player> builtin(const std::string& id) {
    return make_player(resolve_player(id));
}

Point move_of(Player& player, const Position& position, std::uint64_t seed = 0) {
    const Reply reply = ask(player, {position, {}, seed});
    if (const Fault* fault = reply.fault()) {
        throw std::runtime_error(render(fault->reason));
    }
    return reply.point();
}

Game play_out(Game game, Player& black, Player& white, std::uint64_t seed) {
    while (!game.is_over()) {
        game.play(move_of(game.to_move() == Stone::black ? black : white, game.position(), seed));
    }
    return game;
}

// Of `games` games from the empty board with colours swapped, counting a draw as half.
double share_of_points(const std::string& id, const std::string& other_id, std::uint64_t games) {
    const auto player = builtin(id);
    const auto other = builtin(other_id);
    double points = 0;
    for (std::uint64_t seed = 0; seed < games; ++seed) {
        const bool starts = seed % 2 == 0;
        const Result result =
            play_out(Game(), starts ? *player : *other, starts ? *other : *player, seed).result();
        points += result == win_for(starts ? Stone::black : Stone::white) ? 1 : 0;
        points += result == Result::draw ? 0.5 : 0;
    }
    return points / static_cast<double>(games);
}

class EachBuiltin : public testing::TestWithParam<const char*> {
protected:
    std::unique_ptr<Player> player = builtin(GetParam());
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
    const auto hard = builtin("hard");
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
    const auto hard = builtin("hard");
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
