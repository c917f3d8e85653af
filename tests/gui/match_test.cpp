#include "app/gui/match/elo_plot.hpp"
#include "app/gui/widgets/words.hpp"
#include "core/arena/folder/match_folder.hpp"
#include "core/game/notation.hpp"
#include "core/system/folders.hpp"
#include "core/system/process/command_line.hpp"
#include "tests/gui/window_test.hpp"
#include "tests/support/run_program.hpp"

#include <wx/listctrl.h>
#include <wx/notebook.h>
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

    static void fill_in(const std::string& name, const std::string& text) {
        click(name);
        press("ctrl+a");
        type(text);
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
    fill_in("Player 1", "nobody");
    click("Start");
    wait_for_text("match problem", "nobody");
    screenshot("new-match");
    fill_in("Player 1", "medium,name=New");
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
        EXPECT_EQ(standings.GetItemText(0, 1), std::to_string(expected.standings[0].total().wins));
        EXPECT_EQ(control<gui::EloPlot>("Plot of the Elo difference").points().back().estimate.elo,
                  estimate_elo(expected.pairings[0].pairs)->elo);
        EXPECT_GE(control<gui::BoardView>("Live game").scene().stones.size(), 3U);
    });

    click("Export…");
    give_file("Export Match", folder / "export.sgf");
    wait_for_text("notice", "Saved");
    EXPECT_EQ(read_file(folder / "export.sgf", mebibyte),
              read_file(folder / "again" / "games.sgf", mebibyte));

    turn_to_page(1);
    click("Finished games");
    press("Home");
    screenshot("match-games");
    click("Open on the Board");
    const PlayedGame first = read_match_games(match_folder(), expected.terms).next().value();
    wait_for_moves(format_points(first.moves));
}

TEST_F(MatchesInTheWindow, PauseStopAndResumeWithoutLosingAGame) {
    open_dialog();
    click("Add Player");
    fill_in("Player 3", "hard");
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
