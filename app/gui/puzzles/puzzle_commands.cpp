#include "app/gui/puzzles/puzzle_commands.hpp"

#include "app/gui/puzzles/progress_dialog.hpp"
#include "app/gui/puzzles/puzzle_panel.hpp"
#include "app/gui/widgets/controls.hpp"
#include "app/gui/widgets/words.hpp"

#include <utility>

namespace cinque::gui {

PuzzleCommands::PuzzleCommands(Shell& shell) : shell_(shell) {
    shell.menus.separate(MenuId::coach);
    shell.menus.add(MenuId::coach, {tr("&Puzzles"), "Ctrl+U", [this] {
                                        panel().resume();
                                        shell_.stage.switch_to(panel());
                                    }});
    shell.menus.add(MenuId::coach, {tr("Puzzle of the &Day"), {}, [this] {
                                        panel().set_daily();
                                        shell_.stage.switch_to(panel());
                                    }});
    shell.menus.add(MenuId::coach, {tr("Puzzle Pro&gress…"), {}, [this] {
                                        show_puzzle_progress(&shell_.frame, book(), local_today());
                                    }});
    shell.menus.add(MenuId::coach, {tr("Re&set Puzzles…"), {}, [this] { reset_progress(); }});
}

PuzzleBook& PuzzleCommands::book() {
    if (!book_) {
        book_.emplace(default_puzzle_file(), [this](PuzzleBook::Write write) {
            shell_.session.saves().add("puzzles", [write = std::move(write)] {
                write();
                return SaveQueue::Then();
            });
        });
        if (book_->problem()) {
            shell_.stage.notify(*book_->problem());
        }
    }
    return *book_;
}

PuzzlePanel& PuzzleCommands::panel() {
    if (panel_ == nullptr) {
        panel_ = new PuzzlePanel(shell_, book());
        shell_.stage.add(*panel_);
    }
    return *panel_;
}

void PuzzleCommands::reset_progress() {
    if (!confirm(&shell_.frame, tr("Start the puzzles afresh?"),
                 tr("Your rating starts again, and no puzzle will count as solved. Your missed "
                    "wins stay."),
                 tr("Reset Puzzles"))) {
        return;
    }
    if (panel_ != nullptr) {
        panel_->reset_progress();
    } else {
        book().reset_progress();
    }
}

} // namespace cinque::gui
