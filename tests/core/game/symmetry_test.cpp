#include "core/game/notation.hpp"
#include "core/game/symmetry.hpp"

#include <gtest/gtest.h>

namespace cinque {
namespace {

TEST(ASymmetry, DoesWhatItsNameSays) {
    const auto image = [](Symmetry symmetry) {
        return format_points(apply(symmetry, parse_points("b1h8"), 15));
    };
    EXPECT_EQ(image(Symmetry::identity), "b1h8");
    EXPECT_EQ(image(Symmetry::mirror_left_right), "n1h8");
    EXPECT_EQ(image(Symmetry::mirror_top_bottom), "b15h8");
    EXPECT_EQ(image(Symmetry::half_turn), "n15h8");
    EXPECT_EQ(image(Symmetry::mirror_rising_diagonal), "a2h8");
    EXPECT_EQ(image(Symmetry::turn_clockwise), "a14h8");
    EXPECT_EQ(image(Symmetry::turn_anticlockwise), "o2h8");
    EXPECT_EQ(image(Symmetry::mirror_falling_diagonal), "o14h8");
}

TEST(ASymmetry, IsUndoneByItsInverse) {
    const Point point{3, 11};
    for (const Symmetry symmetry : all_symmetries) {
        EXPECT_EQ(apply(inverse(symmetry), apply(symmetry, point, 20), 20), point);
    }
}

TEST(ASymmetry, ComposesWithAnotherInTheOrderGiven) {
    const Point point{3, 11};
    for (const Symmetry first : all_symmetries) {
        for (const Symmetry second : all_symmetries) {
            EXPECT_EQ(apply(compose(first, second), point, 20),
                      apply(second, apply(first, point, 20), 20));
        }
    }
}

} // namespace
} // namespace cinque
