#include "core/judge/mistake.hpp"

#include <gmock/gmock.h>

namespace cinque::test {
namespace {

Evaluation with_best(Value best) {
    return {.value = best, .moves = {{best, {{7, 7}}}}};
}

} // namespace

TEST(Value, RanksQuickWinsFirstAndQuickLossesLast) {
    const std::array ranked{Value::win_in(1),   Value::win_in(30),  Value::estimate(1),
                            Value::estimate(0), Value::loss_in(30), Value::loss_in(1)};
    for (std::size_t index = 1; index < ranked.size(); ++index) {
        EXPECT_TRUE(is_better(ranked[index - 1], ranked[index])) << index;
        EXPECT_FALSE(is_better(ranked[index], ranked[index - 1])) << index;
    }
}

TEST(Mistake, IsAWinOrMuchOfAChanceThrownAway) {
    EXPECT_EQ(find_mistake(with_best(Value::win_in(3)), {0.5}), MistakeKind::missed_win);
    EXPECT_EQ(find_mistake(with_best(Value::win_in(3)), Value::loss_in(2)),
              MistakeKind::missed_win);
    EXPECT_EQ(find_mistake(with_best({0.2}), Value::loss_in(9)), MistakeKind::allowed_win);
    EXPECT_EQ(find_mistake(with_best({0.79}), {0.01}), MistakeKind::lost_chance);
    EXPECT_EQ(find_mistake(with_best({0.6}), {0.4}), std::nullopt);
}

TEST(Mistake, IsNeverAMoveThatStillWinsOrOneInALostPosition) {
    EXPECT_EQ(find_mistake(with_best(Value::win_in(1)), Value::win_in(20)), std::nullopt);
    EXPECT_EQ(find_mistake(with_best(Value::win_in(3)), {0.95}), std::nullopt);
    EXPECT_EQ(find_mistake(with_best(Value::win_in(3)), {0.7}), MistakeKind::lost_chance);
    EXPECT_EQ(find_mistake(with_best(Value::loss_in(20)), Value::loss_in(1)), std::nullopt);
    EXPECT_EQ(find_mistake(with_best({0.03}), Value::loss_in(1)), std::nullopt);
}

TEST(Mistake, IsMendedByAMoveThatWinsBackMostOfWhatItCost) {
    const Evaluation before = with_best({0.5});
    EXPECT_TRUE(mends_mistake(before, {0.1}, {0.4}));
    EXPECT_FALSE(mends_mistake(before, {0.1}, {0.28}));
    EXPECT_FALSE(mends_mistake(before, {0.4}, {0.4}));
    EXPECT_FALSE(mends_mistake(with_best({0.1}), Value::loss_in(2), Value::loss_in(9)));
}

} // namespace cinque::test
