#include "plugins/master/network/weights.hpp"
#include "plugins/master/swap2.hpp"
#include "tests/support/diagram.hpp"

#include <gmock/gmock.h>

#include <cstdlib>
#include <set>

namespace cinque::test {

TEST(MasterSwap2, OpensEvenlyAndAnewForEachSeed) {
    master::Engine engine(master::shipped_weights());
    constexpr int games = 10;
    std::set<std::vector<Point>> openings;
    int leads = 0;
    for (std::uint64_t seed = 0; seed < games; ++seed) {
        Request request{Position(15, Rule::standard), {.nodes = 20'000}, seed};
        const std::vector<Point> stones = master::decide_swap2(engine, request);
        ASSERT_EQ(stones.size(), 3U);
        EXPECT_EQ(master::decide_swap2(engine, request), stones);
        openings.insert(stones);
        for (const Point point : stones) {
            request.position.play(point);
        }
        leads += std::abs(engine.think(request).score);
    }
    EXPECT_EQ(std::ssize(openings), games);
    EXPECT_LT(master::win_probability(leads / games), 0.56);
}

TEST(MasterSwap2, TakesTheBetterColour) {
    master::Engine engine(master::shipped_weights());
    const auto points_at = [&](std::string_view moves) {
        return master::decide_swap2(engine, {game_of(moves).position(), {.nodes = 2000}}).size();
    };
    EXPECT_EQ(points_at("h8 a1 i9"), 0U);
    EXPECT_EQ(points_at("a1 h8 o15"), 1U);
    EXPECT_EQ(points_at("h8 a1 i9 o1 h9"), 0U);
    EXPECT_EQ(points_at("a1 h8 o15 i9 a15"), 1U);
}

TEST(MasterSwap2, AddsTwoStonesToSomeEvenOpeningsOnAnyBoard) {
    master::Engine engine(master::shipped_weights());
    int added = 0;
    constexpr int sizes = max_board_size - min_board_size + 1;
    // Few openings are even enough, so each size gets several.
    for (int game = 0; game < 5 * sizes; ++game) {
        Request request{Position(min_board_size + game % sizes),
                        {.nodes = 5000},
                        static_cast<std::uint64_t>(game)};
        for (int decision = 0; decision < 2; ++decision) {
            for (const Point point : master::decide_swap2(engine, request)) {
                ASSERT_TRUE(request.position.board().is_free(point));
                request.position.play(point);
            }
        }
        added += request.position.stones().size() == 5 ? 1 : 0;
    }
    EXPECT_GT(added, 0);
}

} // namespace cinque::test
