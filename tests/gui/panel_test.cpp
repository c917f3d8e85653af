// The game's side panel: cards, the ladder, the set-up line and the ending.
#include "app/gui/sound/tones.hpp"
#include "app/gui/widgets/card.hpp"
#include "app/gui/widgets/menu_button.hpp"
#include "app/gui/widgets/palette.hpp"
#include "app/gui/widgets/words.hpp"
#include "core/players/ask.hpp"
#include "core/players/catalogue.hpp"
#include "core/system/folders.hpp"
#include "tests/gui/layout_check.hpp"
#include "tests/gui/window_test.hpp"

#include <wx/display.h>
#include <wx/listctrl.h>

#include <algorithm>
#include <cstdlib>
#include <memory>

namespace cinque::test {
namespace {

class ThePanel : public WindowTest {
protected:
    void open_for_two() { open_window({}, {.setup = {.mode = Mode::two_players}}); }

    static void wait_for_tone(const std::string& control, gui::Tone tone) {
        wait_until("the look of " + control, [&] {
            const wxWindow* const found = find_control(control);
            return found != nullptr && dynamic_cast<gui::Card&>(*found->GetParent()).tone() == tone;
        });
    }

    // With the moves that Hint would give, but without asking for it.
    void play_as_hard_would() const {
        const std::unique_ptr<Player> hard = make_player(resolve_player("hard"), {});
        for (Game game = shown_game(); !game.is_over(); game = shown_game()) {
            type(to_string(ask(*hard, {game.position()}).point()) + "\n");
            wait_for("the reply", [&] {
                return shown_game().is_over() || shown_game().cursor() == game.cursor() + 2;
            });
        }
    }
};

TEST_F(ThePanel, NamesTwoFriendsAndLightsTheOneToMove) {
    open_for_two();
    click("Name for Black");
    wait_until("the editor", [] { return find_control("Name") != nullptr; });
    type("Anna\n");
    wait_for_text("status", "Anna to move.");
    wait_for_tone("Name for Black", gui::Tone::lit);
    type("h8\n");
    wait_for_tone("Name for White", gui::Tone::lit);
    wait_for_tone("Name for Black", gui::Tone::plain);
    type("h9 i8 i9 j8 j9 k8 k9 l8\n");
    wait_for_text("ending", "Anna wins");
    reopen_window();
    wait_for_text("Name for Black", "Anna");
    wait_for_text("Wins of Black", "1");
}

TEST_F(ThePanel, TicksABeatenLevelAndOffersTheNext) {
    open_window({.seed = 1}, {.setup = {.opponent = {"easy"}}});
    EXPECT_THAT(read_window([] { return offered_by("Player for White"); }),
                testing::ElementsAre("Easy", "Medium", "Hard", "Master 1", "Master 2", "Master 3",
                                     "Master 4", "Master 5", "Master 6", "Master 7", "Master 8",
                                     "Perfect", "More Players…"));
    play_as_hard_would();
    wait_for_text("ending", "You win!");
    wait_for_tone("ending", gui::Tone::good);
    wait_for_text("About White", "Beaten");
    EXPECT_TRUE(read_window([this] { return window->stage().board().HasFocus(); }));
    expect_sound_layout();
    click("Play Medium");
    wait_for_text("Player for White", "Medium");
    wait_for_moves("");
    press("ctrl+shift+o");
    wait_for_window("History");
    on_window_thread([] {
        const auto& games = dynamic_cast<wxListCtrl&>(*find_control("Games"));
        EXPECT_EQ(games.GetItemText(0, 0), "You won");
        const auto& record = dynamic_cast<wxListCtrl&>(*find_control("Your record"));
        EXPECT_EQ(gui::from_wx(record.GetItemText(0, 0)), "Easy ✓");
        EXPECT_EQ(record.GetItemText(0, 1), "1");
    });
}

TEST_F(ThePanel, ShowsAResignationAsALossAndNobodyToMove) {
    open_window();
    type("h8\n");
    wait_for_text("status", "played");
    press("alt+g i");
    wait_for_text("ending detail", "You resigned.");
    wait_for_tone("ending", gui::Tone::quiet);
    EXPECT_EQ(read_window([] { return find_control("status"); }), nullptr);
    EXPECT_EQ(score(), (Score{0, 0, 1}));
}

TEST_F(ThePanel, AsksBeforeComputersTakeOverAGame) {
    open_for_two();
    type("h8\n");
    wait_for_moves("h8");
    choose("Way to play", "Computer against computer");
    answer_question("Escape");
    wait_for_text("Way to play", "Two players");
    choose("Way to play", "Computer against computer");
    answer_question("Return");
    wait_for_text("Way to play", "Computer against computer");
}

TEST_F(ThePanel, SumsUpTheGameOnTheBoardAndExplainsAFairOpening) {
    open_window({}, {.setup = {.opponent = {"easy"}}});
    wait_for_text("Set-up", "15×15 · Five or more wins · You start");
    press("ctrl+shift+x");
    wait_for_text("Set-up", "Easy starts");
    choose("Set-up", "Fair opening");
    wait_for_text("status", "stones are a fair opening");
}

TEST_F(ThePanel, KeepsANoticeAboutAFileWithItsGame) {
    write_file(folder / "game.sgf", "(;GM[4];B[hh])");
    open_window({.file = folder / "game.sgf"});
    wait_for_text("notice", "names no rule");
    press("ctrl+u");
    wait_until("the notice to go", [] { return find_control("notice") == nullptr; });
    click("Back to the Game");
    wait_for_text("notice", "names no rule");
}

TEST_F(ThePanel, MakesItsSoundsOnlyWhenTheyAreOnAndNeeded) {
    const Path sounds = user_data_folder() / "sounds";
    open_window({}, {.setup = {.mode = Mode::two_players}, .sounds = false});
    type("h8 h9\n");
    wait_for_moves("h8 h9");
    reopen_window();
    EXPECT_FALSE(std::filesystem::exists(sounds));
    press("alt+v s");
    wait_until("the switch", [this] { return window->session().settings().sounds; });
    type("i8\n");
    wait_for("the click", [&] { return std::filesystem::exists(sounds / "stone.wav"); });
    EXPECT_FALSE(std::filesystem::exists(sounds / "win.wav"));
}

TEST_F(ThePanel, IsDarkWithTheDarkLook) {
    open_window({}, {.theme = "dark"});
    wait_until("the dark", gui::is_dark_appearance);
    press("alt+v Return");
    wait_until("the light", [] { return !gui::is_dark_appearance(); });
}

TEST_F(WindowTest, OpensCentredAndLaterWhereItWasWithoutTheAnalysissHeight) {
    open_window({}, {.analyst = "easy", .window_width = 800, .window_height = 600});
    const auto place = [this] { return read_window([this] { return window->GetRect(); }); };
    const wxRect screen = read_window([] { return wxDisplay().GetGeometry(); });
    // The window manager says where it put the window a moment after showing it.
    wait_for("the centre", [&] {
        return std::abs(place().x - (screen.width - 800) / 2) <= 4 &&
               std::abs(place().y - (screen.height - 600) / 2) <= 24;
    });

    const int height = place().height;
    on_window_thread([this] { window->Move(40, 30); });
    press("ctrl+shift+a");
    wait_for("room for the analysis", [&] { return place().height > height; });
    press("ctrl+shift+a");
    wait_for("the height of before", [&] { return place().height == height; });
    reopen_window();
    wait_for("the place of before", [&] { return place().GetTopLeft() == wxPoint(40, 30); });
}

TEST(EverySound, IsAQuietWavFileThatEndsInSilence) {
    constexpr std::size_t header_bytes = 44;
    for (const gui::Sound sound :
         {gui::Sound::stone, gui::Sound::win, gui::Sound::loss, gui::Sound::draw}) {
        const std::string wav = gui::sound_as_wav(sound);
        EXPECT_EQ(wav.substr(8, 8), "WAVEfmt ");
        int peak = 0;
        for (std::size_t high_byte = header_bytes + 1; high_byte < wav.size(); high_byte += 2) {
            peak = std::max(peak, std::abs(static_cast<signed char>(wav[high_byte])));
        }
        EXPECT_THAT(peak, testing::AllOf(testing::Gt(8), testing::Lt(40))) << "of 128";
        EXPECT_LE(std::abs(static_cast<signed char>(wav.back())), 1);
    }
}

} // namespace
} // namespace cinque::test
