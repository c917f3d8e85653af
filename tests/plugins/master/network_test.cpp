#include "plugins/master/board/moves.hpp"
#include "plugins/master/network/evaluator.hpp"
#include "tests/plugins/master/positions.hpp"

#include <gmock/gmock.h>

#include <stdexcept>

namespace cinque::master {
namespace {

// The value, and then the rating of each free cell.
std::vector<float> opinions(Evaluator& evaluator, const PatternBoard& board) {
    std::vector<RatedMove> moves;
    board.free_cells().for_each([&](Cell cell) { moves.push_back({cell, 0}); });
    evaluator.rate(board, moves);
    std::vector<float> all{evaluator.value(board)};
    for (const RatedMove move : moves) {
        all.push_back(move.rating);
    }
    return all;
}

std::vector<float> fresh_opinions(const PatternBoard& board,
                                  const Kernels& kernels = usable_kernels().front()) {
    Evaluator evaluator(shipped_weights(), kernels);
    evaluator.start_from(board, 0);
    return opinions(evaluator, board);
}

std::string refusal_of(const std::string& bytes) {
    try {
        decode_weights(bytes);
    } catch (const std::runtime_error& error) {
        return error.what();
    }
    return "(none)";
}

TEST(Network, EverySetOfInstructionsGivesTheSameBits) {
    if (usable_kernels().size() == 1) {
        GTEST_SKIP() << "Master has no vector code for this processor";
    }
    for (std::uint64_t seed = 0; seed < 20; ++seed) {
        const PatternBoard board(test::skirmish(seed));
        const std::vector<float> reference = fresh_opinions(board, scalar_kernels());
        for (const Kernels& kernels : usable_kernels()) {
            EXPECT_EQ(fresh_opinions(board, kernels), reference) << kernels.name << ' ' << seed;
        }
    }
}

TEST(Network, FollowsABoardThroughMovesAndTakeBacks) {
    constexpr std::size_t deepest = 8;
    Evaluator evaluator(shipped_weights(), usable_kernels().front());
    for (std::uint64_t seed = 0; seed < 6; ++seed) {
        Random random(seed);
        PatternBoard board(test::skirmish(seed));
        evaluator.start_from(board, deepest);
        std::size_t depth = 0;
        for (int step = 0; step < 40; ++step) {
            const CellSet near = cells_near_stones(board);
            std::vector<Cell> cells;
            near.for_each([&](Cell cell) { cells.push_back(cell); });
            if (depth == deepest || (depth > 0 && random.below(5) < 2)) {
                board.take_back();
                --depth;
            } else {
                board.play(random.pick(cells));
                ++depth;
            }
            if (random.below(3) == 0) {
                ASSERT_EQ(opinions(evaluator, board), fresh_opinions(board)) << seed;
            }
        }
    }
}

TEST(Network, ValuesAMirroredPositionWithOtherColoursTheSame) {
    for (std::uint64_t seed = 0; seed < 10; ++seed) {
        const Position position = test::skirmish(seed);
        Position turned(position.size(), position.rule());
        for (const auto [point, stone] : position.stones()) {
            turned.set_up({{position.size() - 1 - point.y, point.x}, opponent(stone)});
        }
        turned.set_to_move(opponent(position.to_move()));
        EXPECT_EQ(fresh_opinions(PatternBoard(turned)).front(),
                  fresh_opinions(PatternBoard(position)).front());
    }
}

TEST(Weights, SurviveTheirFileAndADamagedOneIsRefusedWithTheCause) {
    const std::string file = encode_weights(shipped_weights());
    EXPECT_TRUE(file.starts_with("Cinque Master weights 1\n"));
    EXPECT_LE(file.size(), 4'000'000U);
    EXPECT_TRUE(encode_weights(*decode_weights(file)) == file);

    using testing::HasSubstr;
    EXPECT_THAT(refusal_of(""), HasSubstr("not a file of Master's weights"));
    EXPECT_THAT(refusal_of("Cinque Master weights 2\n"), HasSubstr("another version"));
    EXPECT_THAT(refusal_of(file.substr(0, 1000)), HasSubstr("cut short"));
    EXPECT_THAT(refusal_of(file + '\n'), HasSubstr("too long"));
    EXPECT_THAT(refusal_of(file.substr(0, file.size() - 4) + "\xFF\xFF\xFF\xFF"),
                HasSubstr("out of range"));
}

} // namespace
} // namespace cinque::master
