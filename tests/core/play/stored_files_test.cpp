#include "core/play/score_book.hpp"
#include "core/play/settings.hpp"
#include "core/text/error.hpp"
#include "tests/support/diagram.hpp"
#include "tests/support/temporary_folder.hpp"

#include <gmock/gmock.h>

namespace cinque::test {
namespace {

using testing::HasSubstr;

class AStoredFile : public testing::Test {
protected:
    [[nodiscard]] Settings reloaded() const {
        SettingsFile settings(file);
        EXPECT_EQ(settings.load(), std::nullopt);
        return settings.get();
    }

    TemporaryFolder folder;
    Path file = folder / "stored.json";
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
    SettingsFile(file).set(chosen);
    EXPECT_EQ(reloaded(), chosen);
}

TEST_F(AStoredFile, OfTheFirstSettingsFormatStillOpens) {
    write_file(file, R"({"version": 1, "mode": "two_players", "size": 13, "rule": "standard",
                         "opponent": "hard", "opponent_move_time_ms": 500, "theme": "dark"})");
    EXPECT_EQ(reloaded(), (Settings{.setup = {.mode = Mode::two_players,
                                              .size = 13,
                                              .rule = Rule::standard,
                                              .opponent = {"hard", 500}},
                                    .theme = "dark"}));
}

TEST_F(AStoredFile, KeepsTheSettingsOfBothWindows) {
    SettingsFile first(file);
    SettingsFile second(file);
    first.set({.theme = "paper"});
    second.set({.move_numbers = true});
    EXPECT_EQ(reloaded(), (Settings{.theme = "paper", .move_numbers = true}));
}

TEST_F(AStoredFile, IsSetAsideWholeWhenDamaged) {
    for (const std::string damaged :
         {"", "{\"version\": 1, \"theme\": \"pa", "[1]", "{}", R"({"version": 1, "size": 99})",
          R"({"version": 1, "size": "15"})", R"({"version": 1, "mode": "solo"})"}) {
        const TemporaryFolder own;
        write_file(own / "settings.json", damaged);
        SettingsFile settings(own / "settings.json");
        EXPECT_THAT(render(settings.load().value_or(Message())), HasSubstr("set aside")) << damaged;
        EXPECT_EQ(settings.get(), Settings());
        const Path kept = *std::filesystem::directory_iterator(own.path());
        EXPECT_NE(kept.filename(), "settings.json");
        EXPECT_EQ(read_file(kept, mebibyte), damaged);
    }
}

TEST_F(AStoredFile, FromANewerReleaseIsLeftUntouched) {
    const std::string newer = R"({"version": 2, "theme": {"board": "oak"}})";
    write_file(file, newer);
    SettingsFile settings(file);
    EXPECT_THAT(render(settings.load().value_or(Message())), HasSubstr("newer version"));
    EXPECT_THROW(settings.set({.theme = "paper"}), Error);
    EXPECT_EQ(settings.get().theme, "paper");
    EXPECT_EQ(read_file(file, mebibyte), newer);
}

TEST_F(AStoredFile, AddsUpTheScoresOfBothWindows) {
    const Rivals pairing{"human", "hard"};
    ScoreBook first(file);
    ScoreBook second(file);
    first.add(pairing, {.first_wins = 1});
    second.add(pairing, {.second_wins = 1});
    first.add(pairing, {.first_wins = 1});
    EXPECT_EQ(first.of(pairing), (Score{2, 0, 1}));
    EXPECT_EQ(first.of({"human", "easy"}), Score());
}

TEST_F(AStoredFile, OfTheFirstScoresFormatStillOpens) {
    write_file(file, R"({"version": 1,
                         "scores": {"human": {"hard": {"wins": 1, "draws": 2, "losses": 3}}}})");
    ScoreBook scores(file);
    EXPECT_EQ(scores.load(), std::nullopt);
    EXPECT_EQ(scores.of({"human", "hard"}), (Score{1, 2, 3}));
}

} // namespace
} // namespace cinque::test
