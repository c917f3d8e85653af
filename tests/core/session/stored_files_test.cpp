#include "core/players/catalogue.hpp"
#include "core/session/scores.hpp"
#include "core/session/settings.hpp"
#include "core/system/file_lock.hpp"
#include "core/text/error.hpp"
#include "tests/support/diagram.hpp"
#include "tests/support/manual_executor.hpp"
#include "tests/support/temporary_folder.hpp"

#include <gmock/gmock.h>

namespace cinque::test {
namespace {

using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

class AStoredFile : public testing::Test {
protected:
    SettingsFile settings_file() { return {file, saves, tell}; }

    void set(SettingsFile& stored, const Settings& settings) {
        stored.change([&](Settings& all) { all = settings; });
        saves.flush();
    }

    TemporaryFolder folder;
    Path file = folder / "stored.json";
    std::vector<std::string> notices;
    std::function<void(const Message&)> tell = [this](const Message& notice) {
        notices.push_back(render(notice));
    };
    ManualExecutor executor;
    SaveQueue saves{executor};
    const Rivals hard{"human", "hard"};
};

TEST_F(AStoredFile, GivesBackTheSettings) {
    const Settings chosen{.setup = {.mode = Mode::computers,
                                    .size = 19,
                                    .rule = Rule::standard,
                                    .starter = Starter::in_turns,
                                    .white = {"più \"forte\",name=A", 0}},
                          .theme = "paper",
                          .move_numbers = true,
                          .recent_files = {"a.sgf", "b c.psq"}};
    SettingsFile stored = settings_file();
    set(stored, chosen);
    EXPECT_EQ(settings_file().get(), chosen);
    EXPECT_THAT(notices, IsEmpty());
}

TEST_F(AStoredFile, OfTheFirstSettingsFormatStillOpens) {
    write_file(file, R"({"version": 1, "mode": "two_players", "size": 13, "rule": "standard",
                         "opponent": "hard", "opponent_move_time_ms": 500, "theme": "dark"})");
    EXPECT_EQ(settings_file().get(), (Settings{.setup = {.mode = Mode::two_players,
                                                         .size = 13,
                                                         .rule = Rule::standard,
                                                         .opponent = {"hard", 500}},
                                               .theme = "dark"}));
}

TEST_F(AStoredFile, ReadsAsPeopleTypeItAndKeepsACopyWithTheirComments) {
    const std::string typed =
        "\xEF\xBB\xBF{ // Mine\r\n\"Rule\": \"Standard\", /* ! */ \"theme\": \"Dark\"}";
    write_file(file, typed);
    SettingsFile stored = settings_file();
    EXPECT_EQ(stored.get(), (Settings{.setup = {.rule = Rule::standard}, .theme = "dark"}));
    set(stored, {.setup = {.rule = Rule::standard}});
    EXPECT_EQ(settings_file().get(), stored.get());
    EXPECT_EQ(read_file(folder / "stored.json.commented", mebibyte), typed);
    EXPECT_THAT(notices, IsEmpty());
}

TEST_F(AStoredFile, LosesOnlyTheSettingsThatMakeNoSenseAndNamesThem) {
    write_file(file, R"({"version": 1, "mode": "solo", "size": 99, "theme": "dark",
                         "pace_ms": "15", "animation": 3})");
    EXPECT_EQ(settings_file().get(), Settings{.theme = "dark"});
    EXPECT_THAT(notices, ElementsAre(HasSubstr("\"mode\""), HasSubstr("\"size\""),
                                     HasSubstr("\"pace_ms\""), HasSubstr("\"animation\"")));
}

TEST_F(AStoredFile, GetsNoSettingThatWasForOneRunAloneUnlessItReplacesADamagedOne) {
    SettingsFile stored = settings_file();
    stored.override_with({.setup = {.size = 19}});
    set(stored, {.setup = {.size = 19}, .theme = "paper"});
    EXPECT_EQ(settings_file().get(), Settings{.theme = "paper"});

    write_file(file, "{");
    stored.change([](Settings& all) { all.move_numbers = true; });
    saves.flush();
    EXPECT_THAT(notices, ElementsAre(HasSubstr("set aside")));
    EXPECT_EQ(settings_file().get(), stored.get());
}

TEST_F(AStoredFile, KeepsTheSettingsOfBothWindows) {
    SettingsFile first = settings_file();
    SettingsFile second = settings_file();
    set(first, {.theme = "paper"});
    set(second, {.move_numbers = true});
    EXPECT_EQ(settings_file().get(), (Settings{.theme = "paper", .move_numbers = true}));
}

TEST_F(AStoredFile, IsSetAsideWholeWhenItIsNotJsonAndTheLineIsNamed) {
    for (const auto& [damaged, line] :
         {std::pair{"", "line 1"}, std::pair{"[1]", "line 1"},
          std::pair{"{\"version\": 1,\n\n\"theme\": \"pa", "line 3"}}) {
        write_file(file, damaged);
        EXPECT_EQ(settings_file().get(), Settings());
        EXPECT_THAT(std::exchange(notices, {}),
                    ElementsAre(AllOf(HasSubstr("set aside"), HasSubstr(line))));
        EXPECT_EQ(read_file(folder / "stored.json.damaged", mebibyte), damaged);
        std::filesystem::remove(folder / "stored.json.damaged");
    }
}

TEST_F(AStoredFile, FromANewerReleaseIsLeftUntouched) {
    const std::string newer = R"({"version": 2, "theme": {"board": "oak"}})";
    write_file(file, newer);
    SettingsFile stored = settings_file();
    EXPECT_THAT(notices, ElementsAre(HasSubstr("newer version")));
    set(stored, {.theme = "paper"});
    EXPECT_FALSE(saves.problem());
    EXPECT_EQ(stored.get().theme, "paper");
    EXPECT_EQ(read_file(file, mebibyte), newer);
}

TEST_F(AStoredFile, AddsUpTheScoresOfBothWindows) {
    Scores first(file, saves, tell);
    Scores second(file, saves, tell);
    first.add({hard, {.first_wins = 1}});
    second.add({hard, {.second_wins = 1}});
    first.add({hard, {.first_wins = 1}});
    saves.flush();
    EXPECT_EQ(first.of(hard), (Score{2, 0, 1}));
    EXPECT_EQ(first.of({"human", "easy"}), Score());
}

TEST_F(AStoredFile, OfTheFirstScoresFormatLosesOnlyACountThatMakesNoSense) {
    write_file(file, R"({"version": 1, "scores": {"human": {"easy": [],
                         "hard": {"wins": 1, "draws": "two", "losses": 3}}}})");
    EXPECT_EQ(Scores(file, saves, tell).of(hard), (Score{1, 0, 3}));
    EXPECT_THAT(notices, ElementsAre(HasSubstr("human/easy"), HasSubstr("human/hard/draws")));
}

TEST_F(AStoredFile, OfScoresThatAWriteFindsDamagedIsReportedAndWrittenAnewInFull) {
    Scores scores(file, saves, tell);
    scores.add({{"human", "easy"}, {.draws = 1}});
    saves.flush();
    write_file(file, "{");
    scores.add({hard, {.first_wins = 1}});
    saves.flush();
    EXPECT_THAT(notices, ElementsAre(HasSubstr("set aside")));
    EXPECT_EQ(Scores(file, saves, tell).of({"human", "easy"}), (Score{0, 1, 0}));
    EXPECT_EQ(Scores(file, saves, tell).of(hard), (Score{1, 0, 0}));
}

TEST_F(AStoredFile, OfPlayersIsNeverSetAsideOrOverwrittenWhenDamaged) {
    create_folder(saved_players_file().parent_path());
    for (const auto& [damaged, place] :
         {std::pair{"{\n\"options\": {,", "line 2"},
          std::pair{R"({"options": {"hard": 3, "master": {"strength": 2}}})", "options/hard"}}) {
        write_file(saved_players_file(), damaged);
        EXPECT_THAT(render(Catalogue::shipped().file_problem().value()), HasSubstr(place));
        EXPECT_THROW(change_saved_players([](SavedPlayers&) {}), Error);
        EXPECT_EQ(read_file(saved_players_file(), mebibyte), damaged);
    }
    EXPECT_EQ(resolve_player("master").options.at("strength"), "2");
    std::filesystem::remove(saved_players_file());
}

TEST_F(AStoredFile, TakesAwayTheTemporaryFilesOfKilledProgramsButNotOfLivingOnes) {
    for (const char* name : {".cinque-1.tmp", ".cinque-2.tmp", "mine.tmp"}) {
        write_file(folder / name, "half");
    }
    for (const auto& entry : std::filesystem::directory_iterator(folder.path())) {
        std::filesystem::last_write_time(entry, entry.last_write_time() - std::chrono::minutes(1));
    }
    const FileLock writer = FileLock::wait_for(folder / ".cinque-2.tmp");
    write_file(file, "{}");
    EXPECT_FALSE(std::filesystem::exists(folder / ".cinque-1.tmp"));
    EXPECT_TRUE(std::filesystem::exists(folder / ".cinque-2.tmp"));
    EXPECT_TRUE(std::filesystem::exists(folder / "mine.tmp"));
}

} // namespace
} // namespace cinque::test
