#include "core/game/clock.hpp"

#include <gtest/gtest.h>

namespace cinque::test {
namespace {

using namespace std::chrono_literals;

TEST(Clock, LosesWhatIsSpentAndGainsTheIncrement) {
    Clock clock({60s, 2s});
    clock.spend(10'500ms);
    EXPECT_EQ(clock.left(), 49'500ms);
    clock.add_increment();
    EXPECT_EQ(clock.left(), 51'500ms);
}

TEST(Clock, KeepsWhatIsUsedOfTheMarginAsADebt) {
    Clock clock({100ms});
    clock.spend(130ms);
    EXPECT_EQ(clock.left(), 0ms);
    EXPECT_FALSE(clock.is_overdrawn(50ms));
    clock.spend(30ms);
    EXPECT_TRUE(clock.is_overdrawn(50ms));
}

TEST(Clock, IsLowUnderATenthOfItsTimeWithinBounds) {
    for (const auto& [time, low] : {std::pair{60s, 10s}, {180s, 18s}, {3600s, 30s}}) {
        Clock clock({time});
        clock.spend(time - low);
        EXPECT_FALSE(clock.is_low());
        clock.spend(1ms);
        EXPECT_TRUE(clock.is_low());
    }
}

TEST(Clock, ReadsAsZeroOnlyWhenNothingIsLeft) {
    EXPECT_EQ(format_clock(65min), "1:05:00");
    EXPECT_EQ(format_clock(59'001ms), "1:00");
    EXPECT_EQ(format_clock(9'400ms, true), "0:09.4");
    EXPECT_EQ(format_clock(1ms, true), "0:00.1");
    EXPECT_EQ(format_clock(0ms), "0:00");
}

} // namespace
} // namespace cinque::test
