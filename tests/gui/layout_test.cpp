// Opens every window, dialog, tab and panel at its least size, in each language. CTest runs it a
// second time at 200%, where xdotool's pixels are not the window's, so it never uses the mouse.
#include "app/gui/play/clock_dialog.hpp"
#include "app/gui/widgets/words.hpp"
#include "tests/gui/layout_check.hpp"
#include "tests/gui/window_test.hpp"

#include <wx/dialog.h>
#include <wx/menu.h>
#include <wx/stattext.h>

#include <array>

namespace cinque::test {
namespace {

// How to reach a screen from the main window: a shortcut, and then perhaps a button. Add new ones
// here.
struct Screen {
    const char* name;
    const char* keys;
    const char* button = nullptr; // Its English label.
};

// The analysis is last, because it makes the window taller.
constexpr std::array panels{
    Screen{"threats", "ctrl+t"}, Screen{"review", "ctrl+r"},
    Screen{"set-up", "ctrl+b"},  Screen{"lesson", "ctrl+shift+l"},
    Screen{"puzzles", "ctrl+u"}, Screen{"analysis", "ctrl+shift+a"},
};

constexpr std::array other_windows{
    Screen{"how-to-play", "F1"},
    Screen{"preferences", "ctrl+comma"},
    Screen{"history", "ctrl+shift+o"},
    Screen{"save-diagram", "ctrl+shift+g"},
    Screen{"players", "ctrl+shift+p"},
    Screen{"options", "ctrl+shift+p End", "&Options…"},
    Screen{"add-engine", "ctrl+shift+p", "Add &Engine…"},
    Screen{"log", "ctrl+l"},
    Screen{"new-match", "ctrl+shift+n"},
    Screen{"match", "ctrl+shift+n", "Start"},
};

// It fills the smallest board.
constexpr const char* drawn_game =
    "a1 c1 b1 d1 e1 a2 c2 b2 d2 e2 a3 c3 b3 d3 e3 a4 c4 b4 d4 e4 a5 c5 b5 d5 e5";

std::string translated(const char* english, const std::string& argument = {}) {
    return gui::from_wx(wxStripMenuCodes(gui::tr(english, argument)));
}

std::vector<wxWindow*> open_windows() {
    std::vector<wxWindow*> windows;
    for (wxWindow* top : wxTopLevelWindows) {
        if (top->IsShown()) {
            windows.push_back(top);
        }
    }
    return windows;
}

class Layout : public WindowTest, public testing::WithParamInterface<const char*> {
protected:
    void open_in_language(GameSetup setup = {}) {
        open_window({}, {.setup = std::move(setup), .language = GetParam()});
    }

    void play(const std::string& moves) {
        type(moves + "\n");
        wait_for_moves(moves);
    }

    static void check(const std::string& name) {
        SCOPED_TRACE(name);
        on_window_thread([] {
            for (wxWindow* top : open_windows()) {
                if (top->HasFlag(wxRESIZE_BORDER)) {
                    EXPECT_TRUE(top->GetMinSize().IsFullySpecified()) << "It has no least size";
                    top->SetSize(top->GetMinSize());
                }
            }
        });
        expect_sound_layout();
        screenshot(std::string("layout-") + GetParam() + '-' + name);
    }

    static void wait_for_new_window(const std::function<void()>& open) {
        const wxWindow* const before = read_window([] { return open_windows().back(); });
        open();
        wait_until("the window", [before] {
            auto* const newest = dynamic_cast<wxTopLevelWindow*>(open_windows().back());
            return newest != before && newest->IsActive();
        });
    }

    static void open_screen(const Screen& screen) {
        const std::string keys = screen.keys;
        const std::size_t space = keys.find(' ');
        wait_for_new_window([&] { press(keys.substr(0, space)); });
        if (space != std::string::npos) {
            press(keys.substr(space + 1));
        }
        if (screen.button != nullptr) {
            wait_for_new_window([&screen] { press_button(screen.button); });
        }
    }

    static void wait_for_control(const char* english, const std::string& argument = {}) {
        wait_until(english, [&] { return find_control(translated(english, argument)) != nullptr; });
    }

    static void press_button(const char* english) {
        wait_until(english, [english] {
            wxWindow* const control = find_control(translated(english));
            const bool is_ready = control != nullptr && control->IsEnabled();
            if (is_ready) {
                auto* const event = new wxCommandEvent(wxEVT_BUTTON, control->GetId());
                event->SetEventObject(control);
                control->GetEventHandler()->QueueEvent(event);
            }
            return is_ready;
        });
    }

    void close_other_windows() {
        wait_until("the main window alone", [this] {
            wxWindow* const newest = open_windows().back();
            if (newest != window) {
                newest->Close(true);
            }
            return newest == window && window->IsActive();
        });
    }
};

TEST_P(Layout, OfEveryPanelIsSound) {
    open_in_language({.mode = Mode::two_players});
    check("start");
    play("a1 g7 a3 h8 a5 i9 a7 j10");
    for (const Screen& screen : panels) {
        press(screen.keys);
        check(screen.name);
    }
    wait_for_new_window([] { press_button("Your Progress"); });
    check("puzzle-progress");
}

TEST_P(Layout, OfTheStudyIsSound) {
    open_in_language({.mode = Mode::two_players});
    play("h8 i9 j8");
    press("ctrl+d");
    check("study");
    press("ctrl+shift+a");
    check("study-analysis");
    wait_for_new_window([] { press_button("Game Details"); });
    check("game-details");
}

TEST_P(Layout, OfEachWayToPlayAndOfALossIsSound) {
    open_in_language({.opponent = {"master,strength=1"}});
    type("h8\n");
    wait_for("the reply", [this] { return shown_game().cursor() == 2; });
    check("against-computer");
    on_window_thread([this] { window->session().resign(); });
    check("loss");
    on_window_thread([this] {
        window->session().choose_mode(Mode::computers);
        window->session().table().pause();
    });
    check("computers");
}

TEST_P(Layout, OfAWinOverALevelAndOfADrawIsSound) {
    open_in_language({.mode = Mode::two_players});
    play("h8 a1 i8 a3 j8 a5 k8 a7");
    on_window_thread([this] {
        window->session().choose_seat(Stone::white, {"master,strength=3"});
        window->session().choose_mode(Mode::against_computer);
    });
    type("l8\n");
    wait_for_control("Play {0}", translated("Master") + " 4");
    check("next-level");
    on_window_thread([this] {
        window->session().choose_mode(Mode::two_players);
        window->session().choose_board(5, Rule::freestyle);
        const Game drawn = game_of(drawn_game, 5);
        for (const Point point : drawn.moves()) {
            window->session().table().play(point);
        }
    });
    check("draw");
}

TEST_P(Layout, OfPerfectAndTheLessonIsSound) {
    open_in_language({.size = 19});
    on_window_thread([this] { window->session().choose_seat(Stone::white, {"perfect"}); });
    wait_for("the first stone", [this] { return shown_game().cursor() == 1; });
    check("perfect");
    type("a1\n");
    wait_for("the reply", [this] { return shown_game().cursor() == 3; });
    on_window_thread([this] { window->session().resign(); });
    wait_for_control("Learn the Win");
    check("perfect-wins");
    press_button("Learn the Win");
    wait_for_moves("");
    type("a1\n");
    wait_for_control("Take Back");
    check("lesson-off-path");
}

TEST_P(Layout, OfSwap2AndTheClocksIsSound) {
    open_in_language({.mode = Mode::two_players,
                      .opening_rule = OpeningRule::swap2,
                      .game_time_s = 3600,
                      .increment_s = 30});
    check("swap2-opening");
    play("h8 i9 c3");
    check("swap2-choice");
    press("ctrl+p");
    wait_for_control("Resume");
    check("paused");
    press("ctrl+p 3");
    type("d4 e6\n");
    wait_for_moves("h8 i9 c3 d4 e6");
    press("2");
    check("swap2-chosen");
    on_window_thread([this] {
        window->session().change_setup(
            [](GameSetup& setup) { setup = {.game_time_s = 9, .serious = true}; });
    });
    check("serious");
    wait_for_new_window(
        [this] { window->CallAfter([this] { gui::ask_for_time_control(window, {}); }); });
    check("own-time");
    close_other_windows();
}

TEST_P(Layout, OfTheTextBoxesIsSound) {
    open_in_language({.mode = Mode::two_players});
    type("h");
    wait_for_control("Type a move");
    check("move-box");
    press("Escape");
    on_window_thread(
        [] { find_control(translated("Name for {0}", translated("Black")))->SetFocus(); });
    press("space");
    wait_for_control("Name");
    check("name-editor");
}

TEST_P(Layout, OfTryAgainIsSound) {
    open_in_language({.mode = Mode::two_players});
    play("h8 a1 i8 a3 j8 a5 k8 a7 l8");
    press("ctrl+r");
    press_button("Learn from Your Mistakes");
    wait_for_control("Back to the Review");
    check("try-again");
}

TEST_P(Layout, OfEveryOtherWindowIsSound) {
    open_in_language({.mode = Mode::two_players});
    play("h8 h9 i8 i9 j8 j9 k8 k9 l8");
    for (const Screen& screen : other_windows) {
        open_screen(screen);
        check(screen.name);
        close_other_windows();
    }
    for (const auto& [menu, label] :
         {std::pair{"&Help", "&About Cinque"}, std::pair{"&Tournament", "&Open Match…"}}) {
        wait_for_new_window([this, title = menu, item = label] {
            window->CallAfter([this, title, item] {
                window->ProcessCommand(
                    window->GetMenuBar()->FindMenuItem(gui::tr(title), gui::tr(item)));
            });
        });
        check(label);
        close_other_windows();
    }
    write_file(folder / "two.sgf", "(;GM[4]PB[Anna]PW[Bruno]RE[B+R];B[hh])(;GM[4];B[hh];W[ii])");
    wait_for_new_window(
        [this] { window->CallAfter([this] { window->open_file(folder / "two.sgf"); }); });
    check("collection");
}

INSTANTIATE_TEST_SUITE_P(In, Layout, testing::Values("en", "it"),
                         [](const auto& language) { return language.param; });

TEST(TheLayoutCheck, FindsCutTextAndOverlaps) {
    on_window_thread([] {
        wxDialog dialog(nullptr, wxID_ANY, "Faults", wxDefaultPosition, {300, 200});
        new wxStaticText(&dialog, wxID_ANY, "Master", {0, 0}, {20, 30});
        new wxButton(&dialog, wxID_ANY, "Go", {10, 10}, {80, 40});
        new wxButton(&dialog, wxID_ANY, "Far", {280, 60}, {80, 40});
        EXPECT_THAT(layout_faults(dialog),
                    testing::ElementsAre("\"Master\" is cut", "\"Go\" overlaps \"Master\"",
                                         "\"Far\" sticks out of its place"));
    });
}

} // namespace
} // namespace cinque::test
