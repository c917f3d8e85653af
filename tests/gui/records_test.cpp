#include "app/gui/widgets/clipboard.hpp"
#include "core/game/notation.hpp"
#include "core/records/formats.hpp"
#include "core/session/autosave.hpp"
#include "core/system/folders.hpp"
#include "core/text/error.hpp"
#include "tests/gui/window_test.hpp"

namespace cinque::test {
namespace {

class GamesInTheWindow : public WindowTest {
protected:
    Path file_with(std::string_view text) const {
        write_file(folder / "game.sgf", text);
        return folder / "game.sgf";
    }
};

TEST_F(GamesInTheWindow, AreShownAsUnsavedUntilTheDiskHasRoomAndQuitAsksFirst) {
    open_window();
    create_folder(user_data_folder());
    write_file(user_data_folder() / "history", "A file is in the way.");
    click(at("h8"));
    wait_until("the reply", [this] { return window->session().tree().game().cursor() == 2; });
    press("ctrl+n");
    wait_for_text("notice", "not saved yet");
    wait_for_window("Cinque (not saved)");
    screenshot("unsaved");
    press("ctrl+q");
    wait_until("the question", [this] { return !window->IsActive(); });
    press("Escape");
    wait_until("the window to stay", [this] { return window->IsActive(); });

    std::filesystem::remove(user_data_folder() / "history");
    wait_until("the game to be saved", [this] { return window->GetTitle() == "Cinque"; });
    EXPECT_EQ(History(user_data_folder() / "history").list().entries.size(), 1U);
    EXPECT_EQ(read_window([] { return find_control("notice"); }), nullptr);
}

TEST_F(GamesInTheWindow, AreBackAfterTheProgramIsKilled) {
    std::filesystem::remove_all(user_data_folder());
    ChildProcess program(
        {sibling_program("cinque"), {"--black", "human", "--white", "human", "--size", "13"}});
    wait_for_window("Cinque");
    type("g7\nh8\ng8\n");
    press("ctrl+z");
    wait_for("the autosave", [this] {
        // A copy, because the running program holds the slot itself.
        std::error_code busy;
        std::filesystem::remove_all(folder / "copy");
        std::filesystem::copy(user_data_folder() / "autosave", folder / "copy", busy);
        const std::optional<SavedGame> saved = Autosave(folder / "copy").restored();
        return saved && saved->record->line().game.moves().size() == 3 && saved->cursor == 2;
    });
    program.kill();

    reopen_window();
    Game expected = game_of("g7 h8 g8", 13);
    expected.undo();
    EXPECT_EQ(shown_game(), expected);
    wait_for_text("Way to play", "Two players");
}

TEST_F(GamesInTheWindow, ShowCommentsAndVariationsAndSaveWhatIsAdded) {
    open_window({.file = file_with(
                     "(;GM[4]PB[Club]XY[kept];B[hh]C[The centre.](;W[ig];B[hg])(;W[hg];B[ig]))")});
    wait_for_moves("h8 i9 h9");
    wait_for_text("notice", "names no rule");
    wheel(-2);
    wait_for_text("Comment", "The centre.");
    EXPECT_EQ(scene().marks.size(), 2U);
    screenshot("record");
    click("Use \"Exactly five wins\"");
    wait_for_text("Set-up", "Exactly five wins");
    wait_until("the notice to go", [] { return find_control("notice") == nullptr; });
    click(at("h9"));
    press("End");
    wait_for_moves("h8 h9 i9");
    press("Prior");
    click(at("a1"));
    wait_for_moves("h8 h9 a1");

    press("ctrl+shift+s");
    give_file("Save Game", folder / "saved.sgf");
    wait_for("the file", [this] { return std::filesystem::exists(folder / "saved.sgf"); });
    EXPECT_THAT(read_file(folder / "saved.sgf", mebibyte),
                testing::AllOf(testing::HasSubstr("XY[kept]"), testing::HasSubstr("B[ao]"),
                               testing::HasSubstr("W[ig]")));
}

TEST_F(GamesInTheWindow, AreChosenFromAListWhenAFileHasMany) {
    open_window();
    on_window_thread([this] {
        window->open_file(file_with("(;GM[4];B[hh])(;GM[4];B[hh];W[hh])(;GM[4];B[aa];W[bb])"));
    });
    wait_for_window("game.sgf");
    press("Down");
    screenshot("collection");
    press("Down Return");
    wait_for_moves("a15 b14");
}

TEST_F(GamesInTheWindow, StayWhenAFileCannotBeRead) {
    open_window({}, {.setup = {.mode = Mode::two_players}});
    type("c3\n");
    wait_for_moves("c3");
    on_window_thread([this] { window->open_file(file_with("(;GM[4]\nSZ[9:13];B[aa])")); });
    wait_for_text("notice", "oblong");
    wait_for_moves("c3");
}

TEST_F(GamesInTheWindow, AreCopiedPastedAndFoundAgainInTheHistory) {
    open_window({}, {.setup = {.mode = Mode::two_players}});
    type("c3 d4\n");
    press("ctrl+c");
    wait_for_moves("c3 d4");
    wait_until("the copy", [] {
        try {
            return gui::pasted_text() == "c3d4";
        } catch (const Error&) {
            return false;
        }
    });
    on_window_thread([] { gui::copy_text("1. H8, 2. I9"); });
    press("ctrl+v");
    wait_for_moves("h8 i9");
    press("ctrl+shift+o");
    wait_for_window("History");
    screenshot("history");
    click("Open");
    wait_for_moves("c3 d4");
}

} // namespace
} // namespace cinque::test
