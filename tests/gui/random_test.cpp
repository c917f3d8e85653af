// Uses the window at random. It passes if nothing crashes, hangs or asserts, and if the board shows
// the game after every action. `./dev test random` makes it long, and looks for leaks too.
#include "app/gui/widgets/menu_button.hpp"
#include "app/gui/widgets/words.hpp"
#include "tests/gui/window_test.hpp"
#include "tests/support/scale.hpp"

#include <cinque/random.hpp>

#include <wx/choice.h>
#include <wx/dialog.h>
#include <wx/filedlg.h>
#include <wx/listbox.h>
#include <wx/menu.h>
#include <wx/modalhook.h>
#include <wx/msgdlg.h>
#include <wx/weakref.h>

#include <algorithm>
#include <array>
#include <iostream>
#include <list>

namespace cinque::test {
namespace {

// Says yes to every other question, and leaves every other dialog as soon as it is up.
class DialogAnswers final : public wxModalDialogHook {
protected:
    int Enter(wxDialog* dialog) override {
        if (dynamic_cast<wxMessageDialog*>(dialog) != nullptr) {
            return ++questions_ % 2 == 0 ? wxID_OK : wxID_CANCEL;
        }
        if (dynamic_cast<wxFileDialog*>(dialog) != nullptr) {
            return wxID_CANCEL;
        }
        // The history may open over another dialog, which wxGTK cannot end until that one is gone.
        open_.emplace_back(dialog);
        dialog->Bind(wxEVT_IDLE, [this, dialog](wxIdleEvent& idle) {
            open_.remove_if([](const wxWeakRef<wxDialog>& each) { return !each; });
            if (dialog->IsModal() && open_.back() == dialog) {
                dialog->EndModal(wxID_CANCEL);
            }
            idle.Skip();
        });
        return wxID_NONE;
    }

    void Exit(wxDialog* /*dialog*/) override {}

private:
    int questions_ = 0;
    std::list<wxWeakRef<wxDialog>> open_;
};

void add_usable_controls(wxWindow& parent, std::vector<wxControl*>& controls) {
    for (wxWindow* child : parent.GetChildren()) {
        if (child->IsShown() && child->IsEnabled() && !child->IsTopLevel()) {
            if (dynamic_cast<wxButton*>(child) || dynamic_cast<wxItemContainer*>(child)) {
                controls.push_back(dynamic_cast<wxControl*>(child));
            }
            add_usable_controls(*child, controls);
        }
    }
}

// With the event that a click sends, since a native list that is open takes all other input.
void use_a_control(wxWindow& window, Random& random) {
    std::vector<wxControl*> controls;
    add_usable_controls(window, controls);
    wxControl* const control = random.pick(controls);
    if (const auto* menu = dynamic_cast<gui::MenuButton*>(control)) {
        if (const gui::MenuEntry entry = random.pick(menu->entries()); entry.run) {
            entry.run();
        }
        return;
    }
    wxCommandEvent event(wxEVT_BUTTON, control->GetId());
    if (auto* list = dynamic_cast<wxItemContainer*>(control)) {
        if (list->IsEmpty()) {
            return;
        }
        event.SetEventType(dynamic_cast<wxChoice*>(control) ? wxEVT_CHOICE : wxEVT_LISTBOX);
        event.SetInt(static_cast<int>(random.below(list->GetCount())));
        list->SetSelection(event.GetInt());
    }
    event.SetEventObject(control);
    control->ProcessWindowEvent(event);
}

void use_a_menu(wxFrame& frame, Random& random) {
    const wxMenuBar& bar = *frame.GetMenuBar();
    const wxMenu& menu = *bar.GetMenu(random.below(bar.GetMenuCount()));
    wxMenuItem* const item = menu.FindItemByPosition(random.below(menu.GetMenuItemCount()));
    const bool leaves_the_test = item->GetId() == wxID_EXIT || item->GetId() == wxID_ABOUT ||
                                 item->GetItemLabelText() == "Edit Image";
    if (!item->IsSeparator() && !item->IsSubMenu() && !leaves_the_test) {
        frame.ProcessCommand(item);
    }
}

class RandomUse : public WindowTest {
protected:
    void act() {
        const std::size_t lot = random_.below(100);
        if (lot < 45) {
            use_the_board(lot < 38);
        } else if (lot < 70) {
            press(random_.pick(std::array{"ctrl+z", "ctrl+shift+z", "Page_Up", "Page_Down", "End",
                                          "ctrl+i", "ctrl+r", "ctrl+shift+a", "ctrl+shift+x",
                                          "ctrl+b", "Left", "Up", "ctrl+p", "ctrl+g", "Escape",
                                          "ctrl+d", "Delete", "ctrl+shift+l"}));
        } else if (lot < 85) {
            on_window_thread([this] { use_a_control(*window, random_); });
        } else if (lot < 93) {
            on_window_thread([this] { use_a_menu(*window, random_); });
        } else if (lot < 95) {
            on_window_thread([this] { window->open_file(folder / "game.sgf"); });
        } else if (lot < 97) {
            on_window_thread([this] { window->reload_players(); });
        } else if (lot < 99) {
            on_window_thread([this] { window->SetSize(between(720, 1250), between(580, 850)); });
        } else {
            reopen_window();
        }
    }

    // Returns whether the board's solid stones are those of the game.
    [[nodiscard]] bool tidy_up_and_check() const {
        for (wxWindow* top : wxTopLevelWindows) {
            if (top != window && top->IsShown() && !dynamic_cast<wxDialog*>(top)) {
                top->Close();
            }
        }
        std::vector<Move> drawn;
        for (const gui::SceneStone& stone : window->stage().board().scene().stones) {
            if (stone.opacity == 1) {
                drawn.push_back({stone.point, stone.stone});
            }
        }
        return drawn == window->stage().activity().game().position().stones();
    }

    DialogAnswers answers; // Outlives the window, which may still open a dialog as the test ends.

private:
    int between(int least, int most) {
        return least + static_cast<int>(random_.below(static_cast<std::size_t>(most - least + 1)));
    }

    // Near the centre, so that games come to an end.
    void use_the_board(bool clicks) {
        const wxPoint place = read_window([this] {
            const gui::BoardView& board = window->stage().board();
            const int centre = board.scene().size / 2;
            return board.on_screen({centre + between(-3, 3), centre + between(-3, 3)});
        });
        if (clicks) {
            click_at(place.x, place.y);
        } else {
            xdotool({"mousemove", std::to_string(place.x), std::to_string(place.y)});
        }
    }

    Random random_{static_cast<std::uint64_t>(GTEST_FLAG_GET(random_seed))};
};

TEST_F(RandomUse, NeverCrashesHangsOrShowsAnotherBoard) {
    write_file(folder / "game.sgf",
               "(;GM[4]SZ[15];B[hh];W[ig]C[A comment.](;B[ih];W[gh];B[jh];W[aa]"
               ";B[kh];W[ab];B[lh])(;B[gg];W[ii]))");
    on_window_thread([this] { answers.Register(); });
    open_window();
    for (int action = 1; action <= scaled(400); ++action) {
        act();
        ASSERT_TRUE(read_window([this] { return tidy_up_and_check(); })) << "action " << action;
        if (action % 1000 == 0) {
            std::cout << action << " actions" << std::endl;
        }
    }
}

} // namespace
} // namespace cinque::test
