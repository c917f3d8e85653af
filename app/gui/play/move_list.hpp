// The game's moves in a native list, which also steps through them.
#pragma once

#include "app/gui/shell/shell.hpp"

#include <wx/listbox.h>

namespace cinque::gui {

class MoveList : public wxListBox {
public:
    MoveList(wxWindow* parent, Shell& shell);

    void refresh();

private:
    [[nodiscard]] wxString row(std::size_t index) const;

    Shell& shell_;
    std::vector<wxString> rows_;
    bool has_own_font_ = false;
};

} // namespace cinque::gui
