#include "core/game/notation.hpp"
#include "core/study/explorer/explorer.hpp"
#include "tests/support/manual_executor.hpp"
#include "tests/support/temporary_folder.hpp"

#include <gmock/gmock.h>

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

namespace cinque::test {
namespace {

using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

class AnExplorer : public testing::Test {
protected:
    void SetUp() override { start(); }

    void start() {
        explorer.emplace(
            ExplorerNeeds{executor, saves, folder / "config", folder / "history",
                          [this](const Message& text) { told.push_back(render(text)); }});
    }

    void settle() { executor.pass(Milliseconds(1)); }

    void write(std::string_view name, std::string_view text) {
        create_folder((folder / name).parent_path());
        write_file(folder / name, text);
    }

    void add(std::string_view name) {
        explorer->change_places([&](SearchPlaces& places) { places.add(folder / name); });
        settle();
    }

    static Position after(std::string_view moves) {
        return replay(parse_points(moves), 15, Rule::freestyle).position();
    }

    [[nodiscard]] std::vector<std::string> black_players() const {
        std::vector<std::string> names;
        for (const ExploredGame& found : explorer->look_up(after("")).games) {
            names.push_back(found.game->black);
        }
        return names;
    }

    [[nodiscard]] std::vector<std::string> problems() const {
        std::vector<std::string> texts;
        for (const Message& problem : explorer->problems()) {
            texts.push_back(render(problem));
        }
        return texts;
    }

    std::optional<ReopenedGame> reopen(const ExploredGame& found, std::string_view moves) {
        std::optional<ReopenedGame> reopened;
        explorer->reopen(found, after(moves),
                         [&](ReopenedGame game) { reopened = std::move(game); });
        settle();
        return reopened;
    }

    TemporaryFolder folder;
    ManualExecutor executor;
    SaveQueue saves{executor};
    std::vector<std::string> told;
    std::optional<Explorer> explorer;
};

TEST_F(AnExplorer, ReadsNothingUntilItIsAskedAndThenInTheBackground) {
    write("history/1.sgf", "(;PB[Old];B[hh])");
    write("history/2.sgf", "(;PB[New];B[hh])");
    settle();
    EXPECT_THAT(black_players(), IsEmpty());
    explorer->refresh();
    EXPECT_TRUE(explorer->is_reading());
    EXPECT_THAT(black_players(), IsEmpty());
    settle();
    EXPECT_THAT(black_players(), ElementsAre("New", "Old"));
    EXPECT_TRUE(explorer->is_from_history(explorer->look_up(after("")).games[0]));
}

TEST_F(AnExplorer, CountsAFileOnceHoweverManyPlacesHaveIt) {
    write("club/deep/a.SGF", "(;PB[Anna];B[hh])");
    write("open.sgf", "(;PB[Open];B[hh])");
    add("club/deep/../deep/a.SGF");
    add("club");
    add("club/deep/");
    explorer->set_open_file(GameSource{folder / "club/deep/a.SGF"});
    settle();
    EXPECT_THAT(black_players(), ElementsAre("Anna"));
    explorer->set_open_file(GameSource{folder / "open.sgf"});
    settle();
    EXPECT_THAT(black_players(), ElementsAre("Open", "Anna"));
    explorer->change_places([](SearchPlaces& places) { places.open_file = false; });
    settle();
    EXPECT_THAT(black_players(), ElementsAre("Anna"));
    EXPECT_THAT(problems(), IsEmpty());
}

TEST_F(AnExplorer, TakesOnlyTheCountedGamesOfAMatchsFolder) {
    write("matches/league/match.json", "{}");
    write("matches/league/journal.tsv", "");
    write("matches/league/games.sgf", "(;PB[Counted];B[hh])");
    write("matches/league/replaced/1/games.sgf", "(;PB[Replaced];B[hh])");
    add("matches");
    EXPECT_THAT(black_players(), ElementsAre("Counted"));
    EXPECT_THAT(problems(), IsEmpty());
}

TEST_F(AnExplorer, ReportsAllThatItCannotReadAndCountsTheRest) {
    write("club/a.sgf", "(;PB[Anna];B[hh])\n(;B[zz])");
    write("club/b.sgf", "");
    write("club/c.sgf", "(;PB[Carlo];B[hh]) ;W[ii]");
    write("club/notes.pdf", "");
    add("club");
    add("gone.sgf");
    EXPECT_THAT(black_players(), ElementsAre("Anna", "Carlo"));
    EXPECT_THAT(problems(), ElementsAre(HasSubstr("a.sgf, 1 game of 2 cannot be read. Line 2"),
                                        AllOf(HasSubstr("Cannot open"), HasSubstr("b.sgf")),
                                        AllOf(HasSubstr("Cannot read"), HasSubstr("gone.sgf")),
                                        HasSubstr("is left out: notes.pdf"),
                                        HasSubstr("c.sgf, some moves may have been skipped")));
}

TEST_F(AnExplorer, ReadsAgainOnlyThePlaceThatHasChanged) {
    write("a.sgf", "(;PB[Anna];B[hh])");
    add("a.sgf");
    const IndexedGame* const before = explorer->look_up(after("")).games.at(0).game;
    write("history/1.sgf", "(;PB[You];B[hh])");
    explorer->refresh();
    settle();
    EXPECT_EQ(explorer->look_up(after("")).games.at(1).game, before);
    write("a.sgf", "(;PB[Anna];B[hh])(;PB[Bea];B[hh])");
    explorer->refresh();
    settle();
    EXPECT_THAT(black_players(), ElementsAre("You", "Anna", "Bea"));
}

TEST_F(AnExplorer, DoesNotReadAFoldersLargeFileAgainForAChangeBesideIt) {
    write("club/large.sgf", "(;PB[Anna]C[" + std::string(100'000, 'x') + "];B[hh])");
    write("club/notes.sgf", "(;PB[Bea];B[hh])");
    add("club");
    const IndexedGame* const before = explorer->look_up(after("")).games.at(0).game;
    write("club/notes.sgf", "(;PB[Carlo];B[hh])");
    explorer->refresh();
    settle();
    EXPECT_THAT(black_players(), ElementsAre("Anna", "Carlo"));
    EXPECT_EQ(explorer->look_up(after("")).games.at(0).game, before);
}

TEST_F(AnExplorer, KeepsAReadingThatIsUnderWayAndThenFindsWhatCameMeanwhile) {
    write("history/1.sgf", "(;PB[Old];B[hh])");
    explorer->refresh();
    executor.run_one();
    write("history/2.sgf", "(;PB[New];B[hh])");
    explorer->refresh();
    std::vector<std::size_t> counts;
    const Subscription heard = explorer->listen([&] { counts.push_back(explorer->game_count()); });
    settle();
    EXPECT_THAT(counts, ElementsAre(1, 2));
}

TEST_F(AnExplorer, ReopensAGameAtThePositionAndSaysHowToTurnIt) {
    write("a.sgf", "(;B[zz])(;B[aa])(;B[hh];W[hg];B[jg];W[aa])");
    add("a.sgf");
    const ExploredGame found = explorer->look_up(after("h8 i8 i6")).games.at(0);
    const ReopenedGame turned = reopen(found, "h8 i8 i6").value();
    EXPECT_EQ(turned.source.index, 2U);
    EXPECT_EQ(turned.source.games, 3U);
    EXPECT_EQ(turned.source.checksum, open_game_file(folder / "a.sgf").source.checksum);
    EXPECT_EQ(turned.record.move(turned.match.node).value().point, parse_point("j9"));
    EXPECT_EQ(turned.match.symmetry, Symmetry::turn_clockwise);
    EXPECT_EQ(reopen(found, "h8").value().match.symmetry, Symmetry::identity);
    // Two symmetries would do here, and only one agrees with the list.
    for (const char* moves : {"h8 i8", "h8 h7", "h8 g8"}) {
        const ExploredGame listed = explorer->look_up(after(moves)).games.at(0);
        EXPECT_EQ(apply(reopen(listed, moves).value().match.symmetry, Point{9, 8}, 15),
                  listed.next);
    }

    write("a.sgf", "(;B[zz])(;B[aa])(;B[hh])");
    EXPECT_FALSE(reopen(found, "h8 i8 i6").has_value());
    EXPECT_THAT(told, ElementsAre(HasSubstr("a.sgf has changed")));
    EXPECT_THAT(explorer->look_up(after("h8 i8 i6")).games, IsEmpty());
}

TEST_F(AnExplorer, RemembersItsPlacesAndThoseOfAnotherWindow) {
    SearchPlacesFile other(folder / "config", saves, {});
    other.change([this](SearchPlaces& places) { places.add(folder / "theirs"); });
    add("mine");
    add("dropped");
    explorer->change_places([](SearchPlaces& places) {
        places.history = false;
        places.added.pop_back();
    });
    settle();
    start();
    EXPECT_EQ(explorer->places(),
              (SearchPlaces{false, true, {folder / "theirs", folder / "mine"}}));
    EXPECT_THAT(read_file(folder / "config/explorer.json", mebibyte), HasSubstr("\"version\": 1"));
}

TEST_F(AnExplorer, OpensItsFirstFormatAndLosesOnlyABadValue) {
    write("config/explorer.json",
          R"({"version": 1, "history": "no", "open_file": false, "places": [7, "club"]})");
    start();
    EXPECT_EQ(explorer->places(), (SearchPlaces{true, false, {std::filesystem::absolute("club")}}));
    EXPECT_THAT(told, ElementsAre(HasSubstr("\"history\""), HasSubstr("\"places\"")));
}

TEST_F(AnExplorer, LeavesTheFileOfANewerVersionAlone) {
    const std::string newer = R"({"version": 2, "places": {}})";
    write("config/explorer.json", newer);
    start();
    add("club");
    EXPECT_THAT(told.at(0), HasSubstr("newer version"));
    EXPECT_EQ(read_file(folder / "config/explorer.json", mebibyte), newer);
}

} // namespace
} // namespace cinque::test
