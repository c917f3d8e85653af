#include "core/system/folders.hpp"
#include "plugins/master/network/weights.hpp"
#include "tests/plugins/master/positions.hpp"
#include "tests/plugins/playing.hpp"
#include "tests/plugins/shared_puzzles.hpp"
#include "tests/support/diagram.hpp"
#include "tests/support/temporary_folder.hpp"

#include <gmock/gmock.h>

namespace cinque::test {
namespace {

TEST(Master, WinsEverySharedPuzzleThatHasAWin) {
    SKIP_WITHOUT_SHARED(shared_puzzle_file);
    const auto master = shipped_player("master");
    const auto hard = shipped_player("hard");
    int wins = 0;
    for (const SharedPuzzle& puzzle : shared_puzzles()) {
        if (puzzle.wins) {
            Game game(puzzle.position);
            while (!game.is_over()) {
                game.play(game.to_move() == puzzle.position.to_move()
                              ? move_of(*master, game.position(), 0, {.nodes = 19'000})
                              : move_of(*hard, game.position()));
            }
            EXPECT_EQ(game.result(), win_for(puzzle.position.to_move())) << puzzle.moves;
            ++wins;
        }
    }
    EXPECT_GT(wins, 0);
}

TEST(Master, BeatsHardAtAMiddlingStrength) {
    EXPECT_GE(share_of_points("master,strength=5", "hard", 10), 0.9);
}

TEST(TunableMaster, StartsFromMastersNumbersAndHeedsOthers) {
    const auto moves_of = [](const std::string& id) {
        std::vector<Point> moves;
        for (std::uint64_t seed = 0; seed < 12; ++seed) {
            const Request request{skirmish(seed, 8), {.nodes = 2000}};
            moves.push_back(ask(*shipped_player(id), request).point());
        }
        return moves;
    };
    const std::string tunable = to_utf8(program_folder() / CINQUE_TUNABLE_MASTER);
    const std::vector<Point> masters = moves_of("master");
    EXPECT_EQ(moves_of(tunable), masters);
    EXPECT_NE(moves_of(tunable + ",gap_limit=0,gap_limit_per_depth=200"), masters);
}

TEST(Master, PlaysWithOtherWeightsAndNamesAFileThatIsNone) {
    const TemporaryFolder folder;
    const Path file = folder / "other.weights";
    const std::string player = "master,strength=2,weights=" + to_utf8(file);
    const Position position = game_of("c3 h8 m4 g10").position();
    write_file(file, master::encode_weights(master::shipped_weights()));
    EXPECT_EQ(move_of(*shipped_player(player), position),
              move_of(*shipped_player("master,strength=2"), position));

    write_file(file, "hello");
    EXPECT_THAT([&] { move_of(*shipped_player(player), position); },
                testing::ThrowsMessage<std::exception>(
                    testing::HasSubstr("other.weights: it is not a file of Master's weights")));
}

} // namespace
} // namespace cinque::test
