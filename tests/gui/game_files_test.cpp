#include "app/gui/widgets/clipboard.hpp"
#include "app/gui/widgets/words.hpp"
#include "tests/gui/window_test.hpp"

#include <wx/clipbrd.h>

namespace cinque::test {
namespace {

class GameFilesInTheWindow : public WindowTest {
protected:
    void open_file_with(std::string_view bytes) {
        write_file(file, bytes);
        open_window();
        on_window_thread([this] { window->open_file(file); });
    }

    [[nodiscard]] std::string content() const { return read_file(file, mebibyte); }

    // The chooser suggests the game's own file, and asks whether to replace it.
    void save_to_own_file() const {
        press("ctrl+shift+s");
        wait_for_window("Save Game");
        wait_for("the chooser to close", [this] {
            xdotool({"key", "Return", "sleep", "0.5"});
            return read_window([this] { return window->IsActive(); });
        });
    }

    void wait_for_black(const std::string& name) const {
        wait_until("the name " + name,
                   [&] { return window->session().tree().record().header.black == name; });
    }

    Path file = folder / "games.sgf";
};

TEST_F(GameFilesInTheWindow, SavingOneGameOfACollectionKeepsTheOthers) {
    const std::string before = "Club night\n(;GM[4];B[hh])\n";
    const std::string after = "\n(;GM[4]SZ[99])\n";
    open_file_with(before + "(;GM[4]RU[0];B[aa];W[bb])" + after);
    wait_for_window("games.sgf");
    press("Down Return");
    wait_for_moves("a15 b14");
    click(at("c13"));
    wait_for_moves("a15 b14 c13");
    save_to_own_file();
    wait_for_text("notice", "Saved as game 2 of games.sgf");
    screenshot("saved-into-collection");
    EXPECT_THAT(content(), testing::AllOf(testing::StartsWith(before),
                                          testing::EndsWith(";B[aa];W[bb];B[cc])" + after)));
}

TEST_F(GameFilesInTheWindow, SkippedMovesAreReportedAndTheirFileIsNotOverwritten) {
    const std::string text = "(;GM[4];B[hh])\n;W[ii]";
    open_file_with(text);
    wait_for_text("notice", "Line 2: Moves stand outside any game");
    save_to_own_file();
    wait_for_text("notice", "not overwritten");
    screenshot("not-overwritten");
    EXPECT_EQ(content(), text);
}

TEST_F(GameFilesInTheWindow, TheListOfCharacterSetsReadsAgainAndRemembersItsChoice) {
    open_file_with("(;GM[1]PB[\xC4\xE0];B[hh])");
    wait_for_text("notice", "another character set, and could not be read");
    choose("Character set", "Cyrillic (Windows-1251)");
    wait_for_text("Character set", "1251");
    screenshot("charsets");
    click("Read Again");
    wait_for_black("Да");

    write_file(file, "(;GM[4]PB[\xCE\xED];B[aa])");
    reopen_window({.file = file});
    wait_for_moves("a15");
    click("Read Again");
    wait_for_black("Он");
    save_to_own_file();
    wait_for("the name in UTF-8", [this] { return content().find("PB[Он]") != std::string::npos; });
}

TEST_F(GameFilesInTheWindow, PasteTakesALinkDecodedTextAndACopiedFile) {
    open_window({}, {.setup = {.mode = Mode::two_players}});
    on_window_thread([] { gui::copy_text("https://www.gomocalc.com/#/h8i9"); });
    press("ctrl+v");
    wait_for_moves("h8 i9");

    on_window_thread([] { gui::copy_text("(;CA[GBK]PB[天元];B[aa])"); });
    press("ctrl+v");
    wait_for_black("天元");

    write_file(file, "\xFFRenLib\xFF\x03\x04" + std::string(10, '\xFF') + "\x78\x10\x68\x40");
    on_window_thread([this] {
        const wxClipboardLocker open;
        auto* const files = new wxFileDataObject;
        files->AddFile(gui::path_to_wx(file));
        wxTheClipboard->SetData(files);
    });
    press("ctrl+v");
    wait_for_moves("h8 h9");
}

} // namespace
} // namespace cinque::test
