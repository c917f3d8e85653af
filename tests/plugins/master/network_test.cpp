#include "plugins/master/board/moves.hpp"
#include "plugins/master/network/evaluator.hpp"
#include "tests/plugins/master/positions.hpp"
#include "tests/support/diagram.hpp"

#include <gmock/gmock.h>

#include <cstddef>
#include <cstring>
#include <limits>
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
    EXPECT_TRUE(file.starts_with("Cinque Master weights 2\n"));
    EXPECT_LE(file.size(), 4'000'000U);
    EXPECT_TRUE(encode_weights(*decode_weights(file)) == file);

    using testing::HasSubstr;
    EXPECT_THAT(refusal_of(""), HasSubstr("not a file of Master's weights"));
    EXPECT_THAT(refusal_of("Cinque Master weights 3\n"), HasSubstr("another version"));
    EXPECT_THAT(refusal_of(file.substr(0, 1000)), HasSubstr("cut short"));
    EXPECT_THAT(refusal_of(file + '\n'), HasSubstr("too long"));

    const auto damaged = std::make_unique<Weights>(shipped_weights());
    damaged->heads.back().from_segments[0][0] = std::numeric_limits<float>::quiet_NaN();
    EXPECT_THAT(refusal_of(encode_weights(*damaged)), HasSubstr("out of range"));
    *damaged = shipped_weights();
    damaged->segments.foe[7][0] = largest_segment_weight + 1;
    EXPECT_THAT(refusal_of(encode_weights(*damaged)), HasSubstr("out of range"));
}

TEST(Network, ChoosesItsHeadByTheThreatsAndTheNumberOfStones) {
    const auto situation = [](const char* moves) {
        return static_cast<Situation>(head_for(PatternBoard(test::game_of(moves).position())));
    };
    EXPECT_EQ(situation("h8 a1 i8"), Situation::early);
    EXPECT_EQ(situation("h8 a1 i8 a15 j8"), Situation::under_three);
    EXPECT_EQ(situation("h8 a1 i8 a15 j9 o1 j10"), Situation::under_combination);
    EXPECT_EQ(situation("a1 b1 c1 d1 e1 f1 g1 h1 i1 j1 k1 l1 m1 n1 o1 a15 b15 c15 d15 e15 f15"),
              Situation::late);
}

TEST(Weights, OfTheFirstVersionHaveOneHeadAndNoSegments) {
    const std::string header = "Cinque Master weights 1\n";
    const std::string second = encode_weights(shipped_weights());
    const std::size_t released_size = 1'438'360;
    const std::string first = header + second.substr(header.size(), released_size - header.size());

    const auto expected = std::make_unique<Weights>(shipped_weights());
    expected->heads[0].from_segments = {};
    expected->heads.fill(Head(expected->heads[0]));
    std::memset(&expected->segments, 0, sizeof(SegmentWeights));
    EXPECT_TRUE(encode_weights(*decode_weights(first)) == encode_weights(*expected));
    EXPECT_THAT(refusal_of(header + second.substr(header.size())), testing::HasSubstr("too long"));
}

} // namespace
} // namespace cinque::master
