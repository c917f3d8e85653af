#include "app/gui/records/record_list.hpp"

#include "app/gui/widgets/controls.hpp"

#include <wx/imaglist.h>

#include <algorithm>

namespace cinque::gui {

RecordList::RecordList(wxWindow* parent, const wxString& name, const std::vector<Column>& columns,
                       Row row, Selects selects)
    : wxListCtrl(parent, wxID_ANY, wxDefaultPosition, wxDefaultSize,
                 wxLC_REPORT | wxLC_VIRTUAL | wxLC_SINGLE_SEL | wxBORDER_THEME),
      row_(std::move(row)), selects_(selects) {
    set_accessible_name(*this, name);
    for (const Column& column : columns) {
        AppendColumn(column.heading, wxLIST_FORMAT_LEFT, FromDIP(column.width));
    }
    // The columns share the width, so that none is out of sight.
    Bind(wxEVT_SIZE, [this, columns](wxSizeEvent& event) {
        event.Skip();
        int room = std::max(GetClientSize().x, 0);
        int wanted = 0;
        for (const Column& column : columns) {
            wanted += column.width;
        }
        for (int index = 0; const Column& column : columns) {
            const int width = room * column.width / wanted;
            SetColumnWidth(index++, width);
            room -= width;
            wanted -= column.width;
        }
    });
}

void RecordList::set_pictures(int side, std::function<wxImage(std::size_t)> picture) {
    picture_ = std::move(picture);
    auto* const list = new wxImageList(side, side);
    list->Add(wxBitmap(wxImage(side, side))); // Rows take their height from the first.
    AssignImageList(list, wxIMAGE_LIST_SMALL);
}

void RecordList::set_count(std::size_t count) {
    images_.clear();
    const std::size_t before = selection().value_or(0);
    SetItemCount(static_cast<long>(count));
    if (count > 0 && selects_ == Selects::one_row) {
        const long state = wxLIST_STATE_SELECTED | wxLIST_STATE_FOCUSED;
        SetItemState(static_cast<long>(std::min(before, count - 1)), state, state);
    }
    Refresh();
}

std::optional<std::size_t> RecordList::selection() const {
    const long item = GetNextItem(-1, wxLIST_NEXT_ALL, wxLIST_STATE_SELECTED);
    return item < 0 ? std::nullopt : std::optional(static_cast<std::size_t>(item));
}

wxString RecordList::OnGetItemText(long item, long column) const {
    const std::vector<wxString> cells = row_(static_cast<std::size_t>(item));
    const auto index = static_cast<std::size_t>(column);
    return index < cells.size() ? cells[index] : wxString();
}

int RecordList::OnGetItemImage(long item) const {
    if (!picture_) {
        return -1;
    }
    if (!images_.contains(item)) {
        const wxBitmap bitmap(picture_(static_cast<std::size_t>(item)));
        images_[item] = GetImageList(wxIMAGE_LIST_SMALL)->Add(bitmap);
    }
    return images_[item];
}

} // namespace cinque::gui
