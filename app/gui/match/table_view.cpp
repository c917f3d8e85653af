#include "app/gui/match/table_view.hpp"

#include "app/gui/widgets/controls.hpp"
#include "app/gui/widgets/words.hpp"

namespace cinque::gui {

TableView::TableView(wxWindow* parent, const wxString& name, bool crosses_and_circles)
    : wxListView(parent, wxID_ANY, wxDefaultPosition, parent->FromDIP(wxSize(300, 100)),
                 wxLC_REPORT | wxLC_SINGLE_SEL | wxBORDER_THEME),
      crosses_and_circles_(crosses_and_circles) {
    set_accessible_name(*this, name);
}

void TableView::show(const ResultTable& table) {
    for (int column = 0; column < std::ssize(table.headings); ++column) {
        const auto index = static_cast<std::size_t>(column);
        if (column == GetColumnCount()) {
            AppendColumn({}, index == table.name_column ? wxLIST_FORMAT_LEFT : wxLIST_FORMAT_RIGHT,
                         FromDIP(30));
        }
        wxListItem heading;
        heading.SetMask(wxLIST_MASK_TEXT);
        GetColumn(column, heading);
        if (const wxString text = tr(table.headings[index], crosses_and_circles_);
            heading.GetText() != text) {
            heading.SetText(text);
            SetColumn(column, heading);
            make_room(column, text);
        }
        for (int row = 0; row < std::ssize(table.rows); ++row) {
            if (row == GetItemCount()) {
                InsertItem(row, wxString());
            }
            const wxString text = to_wx(table.rows[static_cast<std::size_t>(row)][index]);
            if (GetItemText(row, column) != text) {
                SetItem(row, column, text);
                make_room(column, text);
            }
        }
    }
}

// Columns only grow, so that they do not jitter.
void TableView::make_room(int column, const wxString& text) {
    const int width = GetTextExtent(text).x + FromDIP(16);
    if (width > GetColumnWidth(column)) {
        SetColumnWidth(column, width);
        // wxWidgets' own list, which GTK and macOS use, does not always redraw its headings.
        for (wxWindow* part : GetChildren()) {
            part->Refresh();
        }
    }
}

} // namespace cinque::gui
