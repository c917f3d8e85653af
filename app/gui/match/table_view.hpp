// A table of results that changes as a match goes on.
#pragma once

#include "core/arena/report/tables.hpp"

#include <wx/listctrl.h>

namespace cinque::gui {

class TableView : public wxListView {
public:
    TableView(wxWindow* parent, const wxString& name, bool crosses_and_circles);

    // Touches only the cells that differ. The columns must stay the same, and rows may only be
    // added.
    void show(const ResultTable& table);

private:
    void make_room(int column, const wxString& text);

    bool crosses_and_circles_;
};

} // namespace cinque::gui
