#include "app/gui/picture/picture.hpp"
#include "app/gui/widgets/words.hpp"
#include "core/game/notation.hpp"
#include "core/system/folders.hpp"
#include "tests/gui/window_test.hpp"

#include <wx/clipbrd.h>
#include <wx/imagpng.h>
#include <wx/mstream.h>

namespace cinque::test {
namespace {

class TheWindow : public WindowTest {
protected:
    void wait_for_turn(std::size_t moves) const {
        wait_for("the reply",
                 [&] { return shown_game().is_over() || shown_game().cursor() == moves; });
    }

    [[nodiscard]] static wxImage load_png(const Path& file) {
        wait_for("the picture", [&] { return std::filesystem::exists(file); });
        const std::string bytes = read_file(file, 16 * mebibyte);
        wxMemoryInputStream stream(bytes.data(), bytes.size());
        wxImage image;
        EXPECT_TRUE(wxPNGHandler().LoadFile(&image, stream));
        return image;
    }

    // A little up and to the right of the point, clear of the grid and of the last move's ring.
    [[nodiscard]] static wxColour colour_near(const wxImage& picture, std::string_view point) {
        const gui::Geometry geometry(gui::picture_side, 15, true, false);
        const int x = static_cast<int>(geometry.centre(at(point)).x) + geometry.cell() / 4;
        const int y = static_cast<int>(geometry.centre(at(point)).y) - geometry.cell() / 4;
        return {picture.GetRed(x, y), picture.GetGreen(x, y), picture.GetBlue(x, y)};
    }
};

TEST_F(TheWindow, PlaysTwoPeopleByMouseAndSavesThePicture) {
    open_window();
    choose("Way to play", "Two players");
    wait_for_text("status", "Black to move.");
    for (const Point point : parse_points("h8 h9 i8 i9 j8 j9 k8 k9 l8")) {
        click(point);
    }
    wait_for_text("ending", "Black wins");
    EXPECT_EQ(score(), (Score{1, 0, 0}));
    screenshot("two-players");

    press("ctrl+s");
    give_file("Save as PNG", folder / "board.png");
    const wxImage picture = load_png(folder / "board.png");
    ASSERT_EQ(picture.GetSize(), wxSize(1200, 1200));
    EXPECT_LT(colour_near(picture, "h8").Red(), 80);
    EXPECT_GT(colour_near(picture, "h9").Blue(), 200);
    EXPECT_NEAR(colour_near(picture, "c3").Red(), 0xE0, 16);
    EXPECT_NEAR(colour_near(picture, "c3").Blue(), 0x76, 16);

    wait_for_window("Cinque");
    click("Undo");
    wait_for_moves("h8 h9 i8 i9 j8 j9 k8 k9");
    EXPECT_EQ(score(), Score());
    press("ctrl+o");
    give_file("Open a Game", folder / "board.png");
    wait_for_moves("h8 h9 i8 i9 j8 j9 k8 k9 l8");
}

TEST_F(TheWindow, CopiesThePictureToTheClipboard) {
    open_window();
    click(at("h8"));
    wait_for_turn(2);
    press("ctrl+shift+c");
    wxImage picture;
    wait_until("the picture", [&picture] {
        const wxClipboardLocker open;
        wxBitmapDataObject data;
        if (wxTheClipboard->GetData(data)) {
            picture = data.GetBitmap().ConvertToImage();
        }
        return picture.IsOk();
    });
    ASSERT_EQ(picture.GetSize(), wxSize(1200, 1200));
    EXPECT_LT(colour_near(picture, "h8").Red(), 80);
}

TEST_F(TheWindow, PlaysTheComputerByKeyboardAlone) {
    open_window();
    press("Left Up Return");
    wait_for_turn(2);
    EXPECT_EQ(shown_game().moves().front(), at("g9"));
    press("ctrl+i");
    wait_for("the hint", [this] { return !scene().marks.empty(); });
    screenshot("hint");
    type("g9\n");
    wait_for_text("status", "g9 is already taken.");
    for (Game game = shown_game(); !game.is_over(); game = shown_game()) {
        // Never two side by side, so the computer must win.
        type(to_string(game.board().free_points().at(game.cursor())) + "\n");
        wait_for_turn(game.cursor() + 2);
    }
    wait_for_text("ending", "Medium wins");
    EXPECT_EQ(score(), (Score{0, 0, 1}));

    const Game lost = shown_game();
    press("ctrl+z");
    wait_for_text("status", "Your move.");
    EXPECT_EQ(shown_game().cursor(), lost.cursor() - 2);
    press("ctrl+y");
    wait_for_text("ending", "Medium wins");
    EXPECT_EQ(shown_game(), lost);
    click("Rematch");
    wait_for_moves("");
    EXPECT_EQ(score(), (Score{0, 0, 1}));
}

TEST_F(TheWindow, LetsComputersPlayPauseAndStep) {
    open_window({}, {.setup = {.pace_ms = 0}});
    choose("Way to play", "Computer against computer");
    wait_for("two games", [this] {
        const Score total = score();
        return total.first_wins + total.draws + total.second_wins >= 2;
    });
    click("Pause");
    wait_until("the pause", [this] { return window->session().table().is_paused(); });
    screenshot("computers");
    press("Home");
    wait_for_moves("");
    click("Step");
    wait_for_turn(1);
    click("Step");
    wait_for_turn(2);
    click("Undo");
    wait_for_turn(1);
    wait_for_text("status", "Paused. Medium is to move.");
}

TEST_F(TheWindow, ShowsWhatTwoComputersThinkInTheirCardsAndInAGraph) {
    open_window({}, {.setup = {.black = {"master,strength=3"}, .white = {"master,strength=2"}}});
    choose("Way to play", "Computer against computer");
    wait_for_text("Thinking of Black", "%");
    wait_for_text("Thinking of White", "Line: ");
    wait_until("the graph", [] { return find_control("The players' opinions") != nullptr; });
    screenshot("thinking");
}

TEST_F(TheWindow, AsksBeforeAnotherGridEndsAGame) {
    open_window();
    click(at("h8"));
    wait_for_turn(2);
    const std::string main_window = xdotool({"getwindowfocus"});
    choose("Set-up", "19×19");
    wait_for("the question", [&] { return xdotool({"getwindowfocus"}) != main_window; });
    wait_for_window("Cinque");
    press("Escape");
    wait_for_text("Set-up", "15×15");
    EXPECT_EQ(shown_game().cursor(), 2U);
}

TEST_F(TheWindow, CallsTheSidesXAndOOnPaperAndRemembersThat) {
    open_window({}, {.setup = {.mode = Mode::two_players}});
    press("alt+v Down Down Down Return");
    wait_for_text("status", "X to move.");
    type("h8 i9 h9\n");
    wait_for_text("status", "O to move.");
    reopen_window();
    wait_for_text("status", "O to move.");
    press("F1");
    wait_for_window("How to Play");
    screenshot("paper");
}

TEST_F(TheWindow, PlacesAStoneOnlyAtTheSecondClickIfAsked) {
    open_window({}, {.setup = {.mode = Mode::two_players}, .confirm_moves = true});
    for (const Point point : parse_points("a1 h8 h8")) {
        click(point);
    }
    wait_for_moves("h8");
}

TEST_F(TheWindow, NamesASettingThatCannotBeUsed) {
    open_window();
    write_file(settings_path(user_config_folder()), "{\"version\": 1, \"size\": \"large\"}");
    reopen_window();
    wait_for_text("notice", "\"size\" cannot be used");
    click("Close");
    wait_until("the notice to go", [] { return find_control("notice") == nullptr; });
}

TEST_F(TheWindow, HandsThePictureToTheImageEditor) {
    create_folder(folder / "edited");
    open_window({}, {.image_editor = "cp -t '" + to_utf8(folder / "edited") + "'"});
    press("ctrl+e");
    wait_for("the editor", [this] { return !std::filesystem::is_empty(folder / "edited"); });
    EXPECT_EQ(std::filesystem::directory_iterator(folder / "edited")->path().extension(), ".png");
}

} // namespace
} // namespace cinque::test
