#include "core/players/catalogue.hpp"
#include "core/players/ladder.hpp"
#include "core/players/wording.hpp"
#include "tests/fixtures/fixtures.hpp"

#include <gmock/gmock.h>

#include <string>
#include <vector>

namespace cinque::test {
namespace {

// The names from `player` to the top of its part of the ladder.
std::vector<std::string> climb(const std::vector<PlayerChoice>& ladder,
                               std::optional<PlayerChoice> player) {
    std::vector<std::string> names;
    for (; player; player = next_level(ladder, *player)) {
        names.push_back(render(name_with_level(*player)));
    }
    return names;
}

TEST(Ladder, LeadsFromEasyToPerfectAndNoFurther) {
    std::vector<PlayerChoice> players = Catalogue::shipped().players();
    players.push_back(resolve_player(to_utf8(fixture_file("greedy"))));
    EXPECT_THAT(climb(ladder_of(players), players.front()),
                testing::ElementsAre("Easy", "Medium", "Hard", "Master 1", "Master 2", "Master 3",
                                     "Master 4", "Master 5", "Master 6", "Master 7", "Master 8",
                                     "Perfect"));
}

TEST(Ladder, ALevelsSpecNamesThatLevel) {
    const Catalogue shipped = Catalogue::shipped();
    const PlayerChoice third = ladder_of(shipped.players()).at(5);
    EXPECT_EQ(third.spec, "master,strength=3");
    EXPECT_TRUE(is_same_level(third, shipped.resolve("master,hash=8,strength=3")));
    EXPECT_FALSE(is_same_level(third, shipped.resolve("master")));
    EXPECT_EQ(render(describe_player(third)), "Begins to see long attacks coming.");
}

TEST(Ladder, AnyPluginCanOfferLevelsAndLabels) {
    const std::string file = to_utf8(fixture_file("mcts"));
    const std::vector players{resolve_player(file + ",name=Ada"), resolve_player("easy")};
    const std::vector<PlayerChoice> ladder = ladder_of(players);
    EXPECT_THAT(climb(ladder, ladder.front()), testing::ElementsAre("Ada Quick", "Ada Thorough"));
    EXPECT_EQ(render(option_label(players[0], players[0].info.options.at(0))), "Playouts");
    EXPECT_EQ(render(name_with_level(resolve_player(file + ",name=Ada,playouts=7"))), "Ada");
}

} // namespace
} // namespace cinque::test
