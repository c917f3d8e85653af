#include "core/players/move_line.hpp"
#include "core/players/user_players.hpp"
#include "core/players/wording.hpp"
#include "core/system/environment.hpp"
#include "core/system/folders.hpp"
#include "tests/core/players/seated.hpp"
#include "tests/support/temporary_folder.hpp"

namespace cinque::test {
namespace {

using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Pair;
using testing::SizeIs;

class PlayerCatalogue : public testing::Test {
protected:
    void TearDown() override {
        set_environment_variable("CINQUE_PLUGIN_PATH", "");
        std::filesystem::remove(saved_players_file());
        std::filesystem::remove_all(user_plugin_folder());
    }

    static Path install(std::string_view fixture, const Path& to, std::string_view name = {}) {
        create_folder(to);
        Path file = to / fixture_file(name.empty() ? fixture : name).filename();
        std::filesystem::copy_file(fixture_file(fixture), file);
        return file;
    }

    static std::string refusal(const std::string& spec) {
        return error_of([&] { resolve_player(spec); });
    }

    TemporaryFolder folder;
};

TEST_F(PlayerCatalogue, FindsPluginsInTheUsersFolderAndOnThePathButShippedDoesNot) {
    install("greedy", user_plugin_folder());
    install("frozen", folder.path());
    set_environment_variable("CINQUE_PLUGIN_PATH", to_utf8(folder.path()));
    const Catalogue catalogue = Catalogue::scan();
    EXPECT_THAT(catalogue.problems(), IsEmpty());
    EXPECT_EQ(catalogue.resolve("HARD").origin, Origin::shipped);
    EXPECT_EQ(catalogue.resolve("greedy").origin, Origin::plugin);
    EXPECT_THAT(resolve_player("frozen").plugin, testing::FieldsAre("Ice", "The tests", "1.0"));
    EXPECT_EQ(Catalogue::shipped().find("greedy"), nullptr);
}

TEST_F(PlayerCatalogue, EveryTextOfAShippedPlayerCanBeTranslated) {
    const Catalogue shipped = Catalogue::shipped();
    ASSERT_NE(shipped.find("master"), nullptr);
    for (const PlayerChoice& player : shipped.players()) {
        std::vector texts{player.info.name, player.info.description};
        for (const OptionInfo& option : player.info.options) {
            texts.insert(texts.end(), {option.label, option.description});
        }
        for (const LevelInfo& level : player.info.levels) {
            texts.push_back(level.description);
        }
        for (const std::string& text : texts) {
            EXPECT_EQ(words_of(player, text).id, text);
        }
    }
}

TEST_F(PlayerCatalogue, NamesEachBrokenFileAndItsCauseAndLoadsTheRest) {
    const Path plugins = user_plugin_folder();
    std::string foreign = read_file(install("greedy", plugins), mebibyte);
    const auto named = [&](const char* name) { return plugins / fixture_file(name).filename(); };
    write_file(named("text"), "hello");
    write_file(named("cut"), foreign.substr(0, 200));
    const auto byte = [&](std::size_t at) { return static_cast<unsigned char>(foreign[at]); };
    foreign[foreign.starts_with("MZ") ? byte(0x3C) + 256U * byte(0x3D) + 4U
            : foreign[1] == 'E'       ? 18U
                                      : 4U] = 0x55;
    write_file(named("foreign"), foreign);
    // Windows does not name it.
    const char* const missing_library = foreign.starts_with("MZ") ? "missing" : "fixture-library";
    const std::map<Path, std::string> causes{
        {named("text"), "not a shared library"},
        {named("cut"), "load"},
        {named("foreign"), "another processor architecture"},
        {install("wrong-abi", plugins), "ABI version 99, but this Cinque has version 1"},
        {install("no-players", plugins), "It has no players."},
        {install("fixture-library", plugins, "other"), "does not export cinque_plugin_entry"},
        {install("dependent", plugins), missing_library},
        {install("crash-on-load", plugins), "while loading"}};

    const Catalogue catalogue = Catalogue::scan();
    EXPECT_NE(catalogue.find("greedy"), nullptr);
    ASSERT_THAT(catalogue.broken(), SizeIs(causes.size()));
    for (const BrokenPlayer& broken : catalogue.broken()) {
        EXPECT_THAT(render(broken.reason), AllOf(HasSubstr(broken.address),
                                                 HasSubstr(causes.at(to_path(broken.address)))));
    }
}

TEST_F(PlayerCatalogue, GivesUpOnAPluginThatHangsWhileLoading) {
    const Inspector hasty{.limit = Milliseconds(50)};
    EXPECT_THAT(error_of([&] { resolve_player(to_utf8(fixture_file("hang-on-load")), hasty); }),
                HasSubstr("did not load within 50 ms"));
}

TEST_F(PlayerCatalogue, KeepsAPlayerWhoseIdIsTakenUnderItsPath) {
    install("first-build", user_plugin_folder());
    const Path second = install("second-build", user_plugin_folder());
    const Catalogue catalogue = Catalogue::scan();
    EXPECT_EQ(catalogue.resolve("small").info.name, "Small");
    EXPECT_EQ(catalogue.players().back().spec, to_utf8(second) + "#small");
}

TEST_F(PlayerCatalogue, TakesAPathWholeBeforeSplittingIt) {
    const std::string file = to_utf8(install("faults", folder / "it's a,b=c#d"));
    const PlayerChoice choice = resolve_player(file + R"(#sound,note="x,""y""",name=Ada's)");
    EXPECT_EQ(choice.info.name, "Ada's");
    EXPECT_THAT(choice.options, ElementsAre(Pair("note", "x,\"y\"")));
    EXPECT_THAT(resolve_player(full_spec(choice)).options,
                ElementsAre(Pair("after", "0"), Pair("note", "x,\"y\"")));
}

TEST_F(PlayerCatalogue, SaysWhatIsWrongWithAPlayerText) {
    EXPECT_THAT(refusal("hrad"), HasSubstr("The players are: easy, medium, hard"));
    EXPECT_THAT(refusal(""), HasSubstr("There is no player"));
    EXPECT_THAT(refusal("no/such.so"), HasSubstr("no plugin or program \"no/such.so\""));
    EXPECT_THAT(refusal("hard,fast"), HasSubstr("Write it as id=value"));
    EXPECT_THAT(refusal("hard,speed=1"), HasSubstr("no option \"speed\""));
    EXPECT_THAT(refusal(fixture_plugin("sound,after=-1")), HasSubstr("from 0 to 676"));
    EXPECT_THAT(refusal(to_utf8(fixture_file("faults"))), HasSubstr("#sound, #crash"));
    EXPECT_THAT(refusal(fixture_engine("sound,key=1\nEND")), HasSubstr("single line"));
    EXPECT_THAT(refusal(fixture_engine("sound,a b=1")), HasSubstr("not an INFO key"));
}

TEST_F(PlayerCatalogue, AnEnginesCommandKeepsItsArgumentsAndStartsInItsOwnFolder) {
    const PlayerChoice engine = resolve_player(fixture_engine("sound \"a, b\"") + ",hash=64");
    EXPECT_THAT(engine.arguments, ElementsAre("sound", "a, b"));
    EXPECT_EQ(engine.folder, program_folder() / "fixtures");
    EXPECT_EQ(resolve_player(full_spec(engine)).arguments, engine.arguments);
    EXPECT_THAT(engine.options, ElementsAre(Pair("hash", "64")));
}

TEST_F(PlayerCatalogue, RemembersAddedPlayersAndOptionsUntilTheyAreRemoved) {
    const AddedPlayer plugin = add_player(to_utf8(fixture_file("frozen")));
    const AddedPlayer engine = add_player(fixture_engine("sound") + ",hash=64");
    EXPECT_EQ(add_player(fixture_engine("sound") + ",hash=64").id, "fixture-engine");
    EXPECT_EQ(add_player(fixture_engine("sound")).id, "fixture-engine-2");
    EXPECT_EQ(add_player(fixture_engine("taciturn")).id, "fixture");
    save_options(resolve_player("frozen"), {{"mood", "BOLD"}, {"name", "Brr"}});

    const Catalogue catalogue = Catalogue::scan();
    EXPECT_THAT(catalogue.resolve("frozen").options, ElementsAre(Pair("mood", "bold")));
    EXPECT_EQ(catalogue.resolve("frozen").info.name, "Brr");
    EXPECT_EQ(catalogue.resolve("fixture-engine").plugin.version, "2.5");
    EXPECT_THAT(catalogue.resolve("fixture-engine").options, ElementsAre(Pair("hash", "64")));

    remove_player(plugin);
    remove_player(engine);
    EXPECT_THAT(read_saved_players().added, SizeIs(2));
    EXPECT_THAT(read_saved_players().options, IsEmpty());
}

TEST_F(PlayerCatalogue, AddsNothingThatFailsAndKeepsWhatHasGoneMissingRemovable) {
    EXPECT_THAT(error_of([] { add_player(to_utf8(fixture_file("wrong-abi"))); }), HasSubstr("ABI"));
    EXPECT_THAT(read_saved_players().added, IsEmpty());
    const Path file = install("greedy", folder.path());
    add_player(to_utf8(file));
    std::filesystem::remove(file);
    const Catalogue catalogue = Catalogue::scan();
    ASSERT_THAT(catalogue.broken(), SizeIs(1));
    remove_player(catalogue.broken().front().added.value());
    EXPECT_THAT(Catalogue::scan().problems(), IsEmpty());
}

TEST_F(PlayerCatalogue, LeavesAFileFromANewerVersionUntouched) {
    const std::string newer = R"({"version": 2, "added": "in another way"})";
    write_file(saved_players_file(), newer);
    EXPECT_THAT(render(Catalogue::scan().problems().at(0)), HasSubstr("newer version"));
    EXPECT_THAT(error_of([] { add_player(fixture_engine("sound")); }), HasSubstr("newer version"));
    EXPECT_EQ(read_file(saved_players_file(), mebibyte), newer);
}

TEST(MoveLine, SpellsOutTheWholeRequest) {
    Request request{game_of("h8 i9", 19, Rule::standard).position(), {.nodes = 50}, 7};
    request.position.set_up({at("a1"), Stone::white});
    EXPECT_EQ(move_line(resolve_player("easy"), request, {.hosting = Hosting::contained}),
              "cinque-cli move easy h8i9a1 --size 19 --rule standard --colours bww --seed 7 "
              "--move-time none --nodes 50 --contained");
}

TEST(LogBuffer, KeepsTheNewestLinesWithinItsLimit) {
    const LogBuffer buffer(1000);
    const Log log = buffer.sink("Ada");
    for (int number = 1; number <= 500; ++number) {
        log(LogSource::sent, std::to_string(number));
    }
    EXPECT_LT(buffer.text().size(), 1000U);
    EXPECT_THAT(buffer.text(), testing::EndsWith("Ada > 499\nAda > 500\n"));
    EXPECT_THAT(buffer.lines(498), SizeIs(2));
}

} // namespace
} // namespace cinque::test
