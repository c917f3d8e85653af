// The Study panel's first tab: the tree, the tools that edit it, and the comment.
#pragma once

#include "app/gui/shell/shell.hpp"
#include "app/gui/study/tool_row.hpp"
#include "app/gui/study/tree_view.hpp"
#include "app/gui/widgets/menu_button.hpp"
#include "core/study/edits.hpp"

#include <wx/textctrl.h>

#include <cstdint>
#include <functional>
#include <utility>
#include <vector>

namespace cinque::gui {

// What a click on the board does.
enum class Tool : std::uint8_t { move, letter, text, circle, square, triangle, cross };

class MovesPage final : public wxPanel {
public:
    MovesPage(wxWindow* parent, Shell& shell);

    // While another tab is shown, a click plays a move.
    [[nodiscard]] Tool tool() const { return IsShown() ? tool_ : Tool::move; }
    void choose_tool(Tool tool);
    // These two throw an Error that says why the point will not do.
    void play(Point point);
    void use_tool(Point point);
    // Tells the user if the edit is refused. `done` is the status for as long as it is the last
    // one.
    void edit(Edit edit, Message done = {});
    void undo();
    void redo();

    // About the last edit or the tool. It may be empty.
    [[nodiscard]] Message status() const;
    void refresh();

private:
    // One of the buttons below the tree, and an entry of its menu.
    struct Command {
        wxString name;
        std::function<bool()> is_enabled;
        std::function<void()> run;
        wxButton* button = nullptr;
    };

    [[nodiscard]] const GameTree& tree() const { return shell_.session.tree(); }
    [[nodiscard]] MoveVerdict verdict() const { return verdict_on(tree().record(), tree().node()); }
    ToolRow* make_tree_tools();
    ToolRow* make_board_tools();
    void make_comment_box();
    void go_to(NodeId node);
    void delete_current_move();
    void set_verdict(MoveVerdict chosen);
    bool take_tree_key(const wxKeyEvent& event);
    bool take_comment_key(const wxKeyEvent& event);
    [[nodiscard]] std::vector<MenuEntry> move_entries();
    void refresh_comment();

    Shell& shell_;
    TreeView* tree_view_;
    std::vector<Command> line_commands_; // Those that change the variations.
    std::vector<Command> other_commands_;
    std::vector<std::pair<Tool, wxToggleButton*>> tool_buttons_;
    wxToggleButton* good_ = nullptr;
    wxToggleButton* bad_ = nullptr;
    Label* comment_heading_ = nullptr;
    wxTextCtrl* comment_ = nullptr;
    CommentWriter writer_;
    Tool tool_ = Tool::move;
    Message done_;
    std::pair<std::uint64_t, NodeId> done_at_; // The tree's version and node that it is about.
    Subscription table_events_;
};

} // namespace cinque::gui
