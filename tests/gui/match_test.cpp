#include "app/gui/match/elo_plot.hpp"
#include "app/gui/thinking/opinion_graph.hpp"
#include "app/gui/widgets/words.hpp"
#include "core/arena/folder/match_folder.hpp"
#include "core/arena/report/findings.hpp"
#include "core/game/notation.hpp"
#include "core/system/folders.hpp"
#include "core/system/process/command_line.hpp"
#include "tests/core/arena/without_times.hpp"
#include "tests/fixtures/fixtures.hpp"
#include "tests/gui/window_test.hpp"
#include "tests/support/run_program.hpp"

#include <wx/checklst.h>
#include <wx/listctrl.h>
#include <wx/menu.h>
#include <wx/notebook.h>
#include <wx/slider.h>
#include <wx/textctrl.h>

namespace cinque::test {
namespace {

class MatchesInTheWindow : public WindowTest {
protected:
    void open_dialog() {
        open_window();
        press("ctrl+shift+n");
        wait_for_window("New Match");
    }

    // By the menu's last item, since it has no shortcut.
    void choose_open_match() const {
        wait_until("no dialog is open", [] { return find_control("Another player") == nullptr; });
        on_window_thread([this] {
            const wxMenuBar& bar = *window->GetMenuBar();
            const wxMenu& menu = *bar.GetMenu(bar.GetMenuCount() - 2);
            const int id = menu.GetMenuItems().GetLast()->GetData()->GetId();
            window->CallAfter([this, id] { window->ProcessCommand(id); });
        });
    }

    static void fill_in(const std::string& name, const std::string& text) {
        click(name);
        press("ctrl+a");
        type(text);
    }

    static void add_player(const std::string& spec) {
        const auto count = [] { return control<wxCheckListBox>("Players").GetCount(); };
        const unsigned before = read_window(count);
        fill_in("Another player", spec);
        click("Add Player");
        wait_until("the player is listed", [&] { return count() > before; });
    }

    static void turn_to_page(std::size_t page) {
        on_window_thread([page] { control<wxNotebook>("Details").SetSelection(page); });
    }

    template <class Control>
    static Control& control(const std::string& name) {
        return dynamic_cast<Control&>(*find_control(name));
    }

    static Path match_folder() {
        return std::filesystem::directory_iterator(user_data_folder() / "matches")->path();
    }

    static std::int64_t games_on_disk() { return read_match_results(match_folder()).games(); }
};

TEST_F(MatchesInTheWindow, ArePlayedShownExportedAndReplayed) {
    open_dialog();
    click("All or None");
    add_player("medium,name=New");
    add_player("nobody");
    click("Start");
    wait_for_text("match problem", "nobody");
    screenshot("new-match");
    on_window_thread([] {
        auto& players = control<wxCheckListBox>("Players");
        players.Check(players.GetCount() - 1, false);
    });
    add_player("easy");
    fill_in("Games per pairing", "40");
    click("Start");
    wait_for_text("match progress", "Finished after 40 games");
    screenshot("match");

    // The command that it shows plays the same match in another folder.
    turn_to_page(2);
    std::vector<std::string> command = split_command_line(read_window(
        [] { return gui::from_wx(control<wxTextCtrl>("Equivalent command").GetValue()); }));
    command.erase(command.begin());
    command.back() = to_utf8(folder / "again");
    ASSERT_EQ(run_cli(command).exit_code, 0);
    const MatchResults expected = read_match_results(folder / "again");

    turn_to_page(0);
    on_window_thread([&] {
        const auto& standings = control<wxListCtrl>("Standings");
        EXPECT_EQ(standings.GetItemText(0, 0), "New");
        EXPECT_EQ(standings.GetItemText(0, 2), format_tally(expected.standings[0].total()));
        EXPECT_EQ(control<gui::EloPlot>("Plot of the Elo difference").points().back().estimate.elo,
                  estimate_elo(expected.pairings[0].pairs)->elo);
        EXPECT_GE(control<gui::BoardView>("Live game").scene().stones.size(), 3U);
    });

    click("Export…");
    give_file("Export Match", folder / "export.sgf");
    wait_for_text("notice", "Saved");
    EXPECT_EQ(sgf_without_times(read_file(folder / "export.sgf", mebibyte)),
              sgf_without_times(read_file(folder / "again" / "games.sgf", mebibyte)));
    click("Export…");
    give_file("Export Match", folder / "export.html");
    wait_for_text("notice", "export.html");
    EXPECT_THAT(read_file(folder / "export.html", mebibyte),
                testing::HasSubstr("<h1>New against Easy</h1>"));

    turn_to_page(1);
    click("Finished games");
    press("Home");
    screenshot("match-games");
    click("Open on the Board");
    const PlayedGame first = read_match_games(match_folder(), expected.terms).next().value();
    wait_for_moves(format_points(first.moves));
}

TEST_F(MatchesInTheWindow, AreRememberedListedByTitleAndShowTheirPlayersThoughts) {
    create_folder(folder / "class/hugo");
    write_file(folder / "class/hugo/ab.so", "Not a plugin");
    open_dialog();
    add_player(fixture_plugin("thinker"));
    click("Add Folder…");
    give_file("Choose a Folder of Players", folder / "class");
    wait_for_text("match problem", "Found 1 player.");
    fill_in("Title", "Spring league");
    fill_in("Games per pairing", "2");
    click("Start");
    wait_for_window("Cinque"); // Play without it?
    screenshot("leave-out");
    press("Return");
    wait_for_text("match progress", "Finished after 6 games");
    wait_for_text("match findings", "ab.so");

    reopen_window();
    press("ctrl+shift+n");
    wait_for_text("Title", "Spring league");
    on_window_thread([] {
        wxArrayInt ticked;
        EXPECT_EQ(control<wxCheckListBox>("Players").GetCheckedItems(ticked), 4U);
    });
    click("Cancel");
    choose_open_match();
    wait_for_window("Open Match");
    wait_until("the match is listed", [] {
        const auto& matches = control<wxListCtrl>("Past matches");
        return matches.GetItemCount() == 1 && matches.GetItemText(0) == "Spring league";
    });
    click("Open");
    wait_for_window("Spring league");
    on_window_thread([] {
        const auto& standings = control<wxListCtrl>("Standings");
        EXPECT_EQ(standings.GetItemText(2, 0) + standings.GetItemText(2, 1), "3thinker");
    });

    // The thinker has Black in game 6, against Medium.
    turn_to_page(1);
    choose("Player", "thinker");
    choose("Opponent", "Medium");
    wait_until("two games are left",
               [] { return control<wxListCtrl>("Finished games").GetItemCount() == 2; });
    click("Finished games");
    press("End");
    wait_for_text("game caption", "Game 6: White wins");
    wait_for_text("black's thought", "40%");
    on_window_thread([] {
        const auto& graph = control<gui::OpinionGraph>("The players' opinions");
        EXPECT_EQ(graph.opinions(Stone::black).back().for_black, 0.4);
        EXPECT_TRUE(graph.opinions(Stone::white).empty());
    });
    screenshot("match-thoughts");
}

TEST_F(MatchesInTheWindow, UnderSwap2ShowEachPlayerWithTheColourThatItEndedUpWith) {
    open_dialog();
    click("All or None");
    add_player("hard,name=Ada");
    add_player("easy");
    choose("Openings", "Swap2");
    fill_in("Games per pairing", "2");
    screenshot("new-swap2-match");
    click("Start");
    wait_for_text("match progress", "Finished after 2 games");
    wait_for_text("match findings", "Cinque decided for Ada");
    screenshot("swap2-match");

    // Ada opens game 1, and the host takes Black for Easy.
    turn_to_page(1);
    click("Finished games");
    press("Home");
    wait_for_text("game caption", "Game 1: White wins");
    on_window_thread([] {
        EXPECT_EQ(control<wxListCtrl>("Finished games").GetItemText(0, 2), "Ada");
        control<wxSlider>("Move").SetFocus();
    });
    for (const char* const key : {"Home", "Right", "Right", "Right"}) {
        press(key);
    }
    wait_for_text("white's thought", "Cinque opened for Ada");
    wait_for_text("black's thought", "Cinque took Black for Easy");
    screenshot("swap2-match-opening");
}

TEST_F(MatchesInTheWindow, PauseStopAndResumeWithoutLosingAGame) {
    open_dialog();
    add_player("medium");
    fill_in("Games per pairing", "1000000");
    click("Start");
    wait_for_text("match progress", "left");
    click("Pause");
    wait_for_text("match progress", "Paused");
    const std::int64_t paused_at = games_on_disk();
    click("Resume");
    wait_for("more games", [&] { return games_on_disk() > paused_at + 6; });

    click("Stop");
    wait_for_text("match progress", "Stopped");
    const std::int64_t stopped_at = games_on_disk();
    wait_for_text("match progress", "after " + std::to_string(stopped_at) + " of 3000000");
    screenshot("tournament");
    turn_to_page(2);
    screenshot("cross-table");
    click("Resume");
    wait_for("more games", [&] { return games_on_disk() > stopped_at; });

    // Closing the program in mid-match ends the match, and frees its folder.
    reopen_window();
    EXPECT_TRUE(FileLock::try_lock(match_folder() / ".lock"));
    EXPECT_GT(games_on_disk(), stopped_at);
}

} // namespace
} // namespace cinque::test
