// Ways of writing that the SDK of 1.0.0 allowed.
#include <cinque/request.hpp>

#include <gtest/gtest.h>

#include <type_traits>

namespace cinque {
namespace {

TEST(ReleasedSdk, UnpacksARequestIntoThreeNames) {
    Request request{Position(9), {.nodes = 500}, 7};
    const auto& [position, limits, seed] = request;
    static_assert(std::is_same_v<decltype(position), const Position>);
    EXPECT_EQ(&position, &request.position);
    EXPECT_EQ(limits.nodes, 500);
    EXPECT_EQ(seed, 7U);

    auto [copied_position, copied_limits, copied_seed] = request;
    copied_position.play({4, 4});
    EXPECT_TRUE(request.position.stones().empty());

    auto& [same_position, same_limits, same_seed] = request;
    same_seed = 8;
    EXPECT_EQ(request.seed, 8U);
    EXPECT_EQ(copied_seed, 7U);
}

} // namespace
} // namespace cinque
