#include "core/arena/naming.hpp"

#include <gmock/gmock.h>

namespace cinque {
namespace {

using testing::ElementsAre;

PlayerChoice ab_in(std::string_view file, std::string version = "1.0", OptionValues options = {}) {
    return {.info = {.id = "ab", .name = "AB"},
            .plugin = {.version = std::move(version)},
            .origin = Origin::plugin,
            .file = to_path(file),
            .options = std::move(options)};
}

std::vector<std::string> names_of(const std::vector<PlayerChoice>& players,
                                  const std::vector<double>& time_odds = {}) {
    return distinct_names(players, time_odds);
}

TEST(Namesakes, AreNamedByWhatDiffers) {
    EXPECT_THAT(names_of({ab_in("/old/ab.so"), ab_in("/new/ab.so", "1.1")}),
                ElementsAre("AB (1.0)", "AB (1.1)"));
    EXPECT_THAT(names_of({ab_in("/ab.so", "", {{"depth", "2"}, {"book", "on"}}),
                          ab_in("/ab.so", "", {{"depth", "4"}, {"book", "on"}})}),
                ElementsAre("AB (depth=2)", "AB (depth=4)"));
    EXPECT_THAT(names_of({ab_in("/class/alice/build/ab.so"), ab_in("/class/bob/build/ab.so")}),
                ElementsAre("AB (alice)", "AB (bob)"));
    EXPECT_THAT(names_of({ab_in("/class/a.so"), ab_in("/class/b.so")}),
                ElementsAre("AB (a.so)", "AB (b.so)"));
    EXPECT_THAT(names_of({ab_in("/ab.so"), ab_in("/ab.so")}, {1, 0.5}),
                ElementsAre("AB (×1)", "AB (×0.5)"));
}

TEST(Namesakes, GetAsFewWordsAsTellThemApart) {
    EXPECT_THAT(names_of({ab_in("/a/ab.so"), ab_in("/b/ab.so"), ab_in("/c/ab.so", "2")}),
                ElementsAre("AB (a)", "AB (b)", "AB (c)"));
    EXPECT_THAT(names_of({ab_in("/a/ab.so", "1"), ab_in("/b/ab.so", "1"), ab_in("/b/ab.so", "2")}),
                ElementsAre("AB (1, a)", "AB (1, b)", "AB (2, b)"));
}

TEST(Namesakes, ThatDifferInNothingGetNumbers) {
    EXPECT_THAT(names_of({ab_in("/ab.so"), ab_in("/ab.so"), ab_in("/ab.so")}),
                ElementsAre("AB", "AB 2", "AB 3"));
    EXPECT_THAT(names_of({ab_in("/a/ab.so"), ab_in("/a/ab.so"), ab_in("/b/ab.so")}),
                ElementsAre("AB (a)", "AB (a) 2", "AB (b)"));
}

} // namespace
} // namespace cinque
