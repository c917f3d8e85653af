// Presses each game key with the focus on each control of the main window.
#include "app/gui/widgets/words.hpp"
#include "tests/gui/window_test.hpp"

#include <wx/dataview.h>
#include <wx/spinctrl.h>
#include <wx/textctrl.h>

#include <algorithm>

namespace cinque::test {
namespace {

// Those in which text is typed keep the keys that edit it, and have a test of their own.
void add_focus_stops(wxWindow& parent, std::vector<wxWindow*>& stops) {
    for (wxWindow* child : parent.GetChildren()) {
        const auto* const text = dynamic_cast<wxTextCtrl*>(child);
        if (!child->IsShown() || child->IsTopLevel() ||
            dynamic_cast<wxSpinCtrl*>(child) != nullptr ||
            (text != nullptr && text->IsEditable())) {
            continue;
        }
        if (dynamic_cast<wxPanel*>(child) != nullptr) {
            add_focus_stops(*child, stops);
        } else if (child->AcceptsFocus() && child->IsEnabled()) {
            stops.push_back(child);
        }
    }
}

class GameKeys : public WindowTest {
protected:
    // An analyst that answers at once leaves the cores to the test.
    void open_for_two() {
        open_window({}, {.setup = {.mode = Mode::two_players}, .analyst = "easy"});
    }

    void play_three_moves() const {
        type("h8 i9 j8\n");
        wait_for_moves("h8 i9 j8");
    }

    // `prepare` brings up the same panel each time. `use` gets a way to press a key at the control.
    using PressThere = std::function<void(const std::string& keys)>;
    void at_each_control(const std::function<void()>& prepare,
                         const std::function<void(const PressThere&)>& use) const {
        std::size_t count = 1;
        for (std::size_t index = 0; index < count; ++index) {
            prepare();
            std::vector<wxWindow*> stops;
            on_window_thread([&] { add_focus_stops(window->stage(), stops); });
            count = stops.size();
            ASSERT_GE(count, 4U);
            wxWindow* const control = stops.at(std::min(index, count - 1));
            SCOPED_TRACE(
                read_window([control] { return control->GetName() + ' ' + control->GetLabel(); }));
            use([control](const std::string& keys) {
                on_window_thread([control] {
                    if (control->IsEnabled() && control->IsShownOnScreen()) {
                        control->SetFocus();
                    }
                });
                press(keys);
            });
        }
    }

    void expect_stepping(const PressThere& press_there) const {
        for (const auto& [keys, moves] :
             {std::pair{"Prior", "h8 i9"}, std::pair{"Home", ""}, std::pair{"Next", "h8"},
              std::pair{"End", "h8 i9 j8"}, std::pair{"ctrl+z", "h8 i9"},
              std::pair{"ctrl+y", "h8 i9 j8"}}) {
            press_there(keys);
            wait_for_moves(moves);
        }
    }

    void expect_typing_and_new_game(const PressThere& press_there) const {
        press_there("k");
        wait_for_text("Type a move", "k");
        press("Escape");
        wait_until("the box to go", [] { return find_control("Type a move") == nullptr; });
        press_there("ctrl+n");
        wait_until("a new game", [this] {
            return window->stage().shows_game() && window->session().tree().game().moves().empty();
        });
    }

    void wait_for_another_panel() const {
        wait_until("the panel", [this] { return !window->stage().shows_game(); });
    }
};

TEST_F(GameKeys, WorkOnEachControlOfTheGameTheAnalysisAndANotice) {
    open_for_two();
    press("ctrl+shift+a");
    on_window_thread([this] { window->stage().notify(verbatim("News.")); });
    at_each_control([this] { play_three_moves(); },
                    [this](const PressThere& press_there) {
                        expect_stepping(press_there);
                        press_there("ctrl+i");
                        wait_until("the hint",
                                   [this] { return window->session().table().hint().has_value(); });
                        expect_typing_and_new_game(press_there);
                    });
}

TEST_F(GameKeys, WorkOnEachControlOfTheReview) {
    open_for_two();
    const auto review = [this] {
        play_three_moves();
        press("ctrl+r");
        wait_for_another_panel();
        press("End");
        wait_for_moves("h8 i9 j8");
    };
    at_each_control(review, [this](const PressThere& press_there) {
        expect_stepping(press_there);
        expect_typing_and_new_game(press_there);
    });
}

TEST_F(GameKeys, WorkOnEachControlOfThePuzzlesAndTheSetUp) {
    open_for_two();
    for (const char* const shortcut : {"ctrl+u", "ctrl+b"}) {
        const auto show = [this, shortcut] {
            press(shortcut);
            wait_for_another_panel();
        };
        at_each_control(show, [this](const PressThere& press_there) {
            expect_typing_and_new_game(press_there);
        });
    }
}

TEST_F(GameKeys, PauseAndStepComputersOnEachControl) {
    open_window({}, {.setup = {.mode = Mode::computers, .size = 26, .pace_ms = max_pause_ms}});
    const auto wait_for_pause = [this](bool paused) {
        wait_until("Pause", [&] { return window->session().table().is_paused() == paused; });
    };
    press("ctrl+p");
    at_each_control([&] { wait_for_pause(true); },
                    [&](const PressThere& press_there) {
                        press_there("Home");
                        wait_for_moves("");
                        press_there("ctrl+period");
                        wait_for("the step", [this] { return shown_game().cursor() == 1; });
                        press_there("ctrl+p");
                        wait_for_pause(false);
                        press_there("ctrl+p");
                    });
}

TEST_F(GameKeys, ReachTheBoardAfterAClickAndAfterANoticeCloses) {
    open_for_two();
    play_three_moves();
    on_window_thread([this] { window->stage().notify(verbatim("News.")); });
    click("Close");
    wait_until("the notice to go", [] { return find_control("notice") == nullptr; });
    press("Right Return");
    wait_for_moves("h8 i9 j8 k8");
    click("Undo");
    wait_for_moves("h8 i9 j8");
    press("Up Return");
    wait_for_moves("h8 i9 j8 k9");

    const wxPoint second_move = read_window([] {
        auto& list = dynamic_cast<wxDataViewCtrl&>(*find_control("Moves"));
        const auto& model = dynamic_cast<wxDataViewIndexListModel&>(*list.GetModel());
        const int row_height = list.GetItemRect(model.GetItem(0)).height;
        return list.ClientToScreen({list.GetSize().x * 3 / 4, row_height * 8 / 5});
    });
    click_at(second_move.x, second_move.y);
    wait_for_moves("h8 i9");
    press("Prior");
    wait_for_moves("h8");
}

TEST_F(GameKeys, LeaveEditingToATextBoxButStillStepAndStartAGame) {
    open_for_two();
    play_three_moves();
    press("8 k Home a");
    wait_for_text("Type a move", "ak");
    press("Prior");
    wait_for_moves("h8 i9");
    press("ctrl+n");
    wait_for_moves("");
}

} // namespace
} // namespace cinque::test
