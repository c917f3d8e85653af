#include "core/players/loading/descriptor.hpp"
#include "tests/core/players/seated.hpp"

#include <array>
#include <cstddef>

namespace cinque::test {
namespace {

using testing::HasSubstr;

// A sound descriptor, for a test to spoil.
struct Declaration {
    cinque_option option{sizeof(cinque_option),
                         CINQUE_OPTION_INTEGER,
                         "depth",
                         nullptr,
                         "3",
                         1,
                         9,
                         nullptr,
                         "Depth"};
    std::array<const cinque_option*, 2> options{&option};
    cinque_option_value shallow{"depth", " 1"};
    cinque_level level{sizeof(cinque_level), 1, &shallow, "Novice"};
    std::array<const cinque_level*, 3> levels{&level};
    cinque_player player{sizeof(cinque_player),
                         0,
                         CINQUE_ALL_SIZES,
                         CINQUE_FREESTYLE,
                         "ada",
                         nullptr,
                         nullptr,
                         options.data(),
                         levels.data()};
    std::array<const cinque_player*, 3> players{&player};
    cinque_plugin plugin{
        .struct_size = sizeof(cinque_plugin),
        .players = players.data(),
        .create = [](const cinque_setup*, const cinque_host*, void**) { return CINQUE_OK; },
        .destroy = [](void*) {},
        .choose_move = [](void*, const cinque_request*, const cinque_host*,
                          cinque_point*) { return CINQUE_OK; }};
};

std::string objection_to(void (*spoil)(Declaration&)) {
    Declaration declaration;
    spoil(declaration);
    return error_of([&] { read_descriptor(declaration.plugin); });
}

TEST(Descriptor, MayLeaveOutTextsAndComeFromALaterRelease) {
    Declaration declaration;
    declaration.plugin.struct_size += 64;
    declaration.player.rules |= 64U;
    const PlayerInfo player = read_descriptor(declaration.plugin).players.at(0);
    EXPECT_EQ(player.name, "ada");
    EXPECT_EQ(player.rules, CINQUE_FREESTYLE);
    EXPECT_EQ(player.options.at(0).default_value, "3");
}

TEST(Descriptor, TakesALaterOptionTypeAsTextAndSkipsPlayersOfLaterRules) {
    Declaration declaration;
    declaration.option.type = 258;
    cinque_player later = declaration.player;
    later.id = "renju";
    later.rules = 64U;
    declaration.players[1] = &later;
    const std::vector<PlayerInfo> players = read_descriptor(declaration.plugin).players;
    ASSERT_EQ(players.size(), 1U);
    EXPECT_EQ(players[0].id, "ada");
    EXPECT_EQ(players[0].options.at(0).type, OptionType::text);
    EXPECT_THAT(objection_to([](Declaration& d) { d.player.rules = 64U; }), HasSubstr("lacks"));
}

TEST(Descriptor, HasLevelsAndLabelsOnlyIfItsSizeCoversThem) {
    Declaration declaration;
    const PlayerInfo player = read_descriptor(declaration.plugin).players.at(0);
    EXPECT_EQ(player.options.at(0).label, "Depth");
    EXPECT_EQ(player.levels.at(0).name, "Novice");
    EXPECT_EQ(player.levels.at(0).options, (OptionValues{{"depth", "1"}}));

    declaration.option.struct_size = offsetof(cinque_option, label);
    declaration.player.struct_size = offsetof(cinque_player, levels);
    const PlayerInfo of_first_release = read_descriptor(declaration.plugin).players.at(0);
    EXPECT_EQ(of_first_release.options.at(0).label, "");
    EXPECT_TRUE(of_first_release.levels.empty());
}

TEST(Descriptor, EachMistakeInALevelIsNamed) {
    using D = Declaration;
    EXPECT_THAT(objection_to([](D& d) { d.level.struct_size = 8; }), HasSubstr("(cinque_level)"));
    EXPECT_THAT(objection_to([](D& d) { d.level.name = nullptr; }), HasSubstr("needs a name"));
    EXPECT_THAT(objection_to([](D& d) { d.level.option_count = 0; }), HasSubstr("values for"));
    EXPECT_THAT(objection_to([](D& d) { d.shallow.id = "width"; }), HasSubstr("no option"));
    EXPECT_THAT(objection_to([](D& d) { d.shallow.value = "0"; }), HasSubstr("from 1 to 9"));
    EXPECT_THAT(objection_to([](D& d) { d.levels[1] = &d.level; }), HasSubstr("same name"));
}

TEST(Descriptor, EachMistakeIsNamed) {
    using D = Declaration;
    EXPECT_THAT(objection_to([](D& d) { d.plugin.struct_size = 8; }), HasSubstr("(cinque_plugin)"));
    EXPECT_THAT(objection_to([](D& d) { d.player.struct_size = 0; }), HasSubstr("(cinque_player)"));
    EXPECT_THAT(objection_to([](D& d) { d.option.struct_size = 0; }), HasSubstr("(cinque_option)"));
    EXPECT_THAT(objection_to([](D& d) { d.plugin.destroy = nullptr; }), HasSubstr("destroy"));
    EXPECT_THAT(objection_to([](D& d) { d.plugin.players = nullptr; }), HasSubstr("no players"));
    EXPECT_THAT(objection_to([](D& d) { d.players[1] = &d.player; }), HasSubstr("used twice"));
    EXPECT_THAT(objection_to([](D& d) { d.player.id = "A,b"; }), HasSubstr("not an id"));
    EXPECT_THAT(objection_to([](D& d) { d.player.sizes = 15; }), HasSubstr("no size"));
    EXPECT_THAT(objection_to([](D& d) { d.player.rules = 0; }), HasSubstr("no rule"));
    EXPECT_THAT(objection_to([](D& d) { d.option.type = 0; }), HasSubstr("unknown type"));
    EXPECT_THAT(objection_to([](D& d) { d.option.id = "name"; }), HasSubstr("taken"));
    EXPECT_THAT(objection_to([](D& d) { d.option.maximum = 2; }), HasSubstr("from 1 to 2"));
    EXPECT_THAT(objection_to([](D& d) { d.option.type = CINQUE_OPTION_CHOICE; }),
                HasSubstr("default"));
}

} // namespace
} // namespace cinque::test
