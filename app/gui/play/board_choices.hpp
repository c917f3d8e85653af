// The grid and the rule, always in sight.
#pragma once

#include "app/gui/shell/shell.hpp"

#include <wx/choice.h>

#include <vector>

namespace cinque::gui {

class BoardChoices : public wxPanel {
public:
    BoardChoices(wxWindow* parent, Shell& shell);

    void refresh();

private:
    [[nodiscard]] const Board& board() const { return shell_.session.table().game().board(); }
    void choose_rule(std::size_t index);
    void change_board(int size, Rule rule);

    Shell& shell_;
    wxChoice* grid_;
    wxChoice* rule_;
    std::vector<int> sizes_; // Of the items of grid_.
};

} // namespace cinque::gui
