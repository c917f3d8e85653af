// Studying the session's game: its variations, comments and marks, and what others played there.
#pragma once

#include "app/gui/records/game_files.hpp"
#include "app/gui/shell/side_panel.hpp"
#include "app/gui/study/moves_page.hpp"

#include <wx/notebook.h>

#include <vector>

namespace cinque::gui {

class StudyPanel final : public SidePanel {
public:
    StudyPanel(Shell& lent, GameFiles& files);

    // Call it each time before the panel is shown.
    void start();

    [[nodiscard]] const Game& game() override { return tree().game(); }
    [[nodiscard]] View view() override;
    void refresh(const wxString& status) override;
    void choose(Point point) override { moves_->use_tool(point); }
    void play(Point point) override { moves_->play(point); }
    void step(int moves) override { shell.session.table().go_by(moves); }
    [[nodiscard]] bool can_undo() override { return tree().can_undo_edit(); }
    [[nodiscard]] bool can_redo() override { return tree().can_redo_edit(); }
    void undo() override { moves_->undo(); }
    void redo() override { moves_->redo(); }

private:
    [[nodiscard]] const GameTree& tree() const { return shell.session.tree(); }
    [[nodiscard]] std::vector<MenuEntry> turn_entries();
    void edit_details();

    FlatButton* details_ = nullptr;
    wxNotebook* tabs_ = nullptr;
    MovesPage* moves_ = nullptr;
    wxButton* save_ = nullptr;
    WrappedText* status_ = nullptr;
};

// Adds Study This Game and New Study to the menus.
void add_study_commands(Shell& shell, GameFiles& files);

} // namespace cinque::gui
