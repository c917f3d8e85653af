#include "app/gui/explorer/row_list.hpp"

#include "app/gui/widgets/controls.hpp"
#include "app/gui/widgets/palette.hpp"

#include <wx/dc.h>

#include <utility>

namespace cinque::gui {

RowList::RowList(wxWindow* parent, const wxString& name, wxWindow& home, Rows rows)
    : wxVListBox(parent, wxID_ANY, wxDefaultPosition, parent->FromDIP(wxSize(100, 100)),
                 wxBORDER_NONE),
      rows_(std::move(rows)) {
    set_accessible_name(*this, name);
    SetMinSize(FromDIP(wxSize(100, 44)));
    SetBackgroundColour(palette().card);
    Bind(wxEVT_SYS_COLOUR_CHANGED, [this](wxSysColourChangedEvent& event) {
        event.Skip();
        SetBackgroundColour(palette().card);
    });
    Bind(wxEVT_MOTION, [this](wxMouseEvent& event) { hover(row_at(event.GetPosition())); });
    Bind(wxEVT_LEAVE_WINDOW, [this](wxMouseEvent&) { hover(std::nullopt); });
    Bind(wxEVT_MOUSEWHEEL, [this](wxMouseEvent& event) {
        event.Skip();
        CallAfter([this, position = event.GetPosition()] { hover(row_at(position)); });
    });
    Bind(wxEVT_LEFT_DOWN, [this, &home](wxMouseEvent& event) {
        home.SetFocus();
        if (const std::optional<std::size_t> row = row_at(event.GetPosition())) {
            rows_.take(*row);
        }
    });
    Bind(wxEVT_LEFT_DCLICK, [](wxMouseEvent&) {}); // Its first click has taken the row.
    Bind(wxEVT_KEY_DOWN, [this](wxKeyEvent& event) { on_key(event); });
    Bind(wxEVT_LISTBOX, [this](wxCommandEvent&) {
        hover(std::nullopt);
        show_pointed_row();
    });
    for (const auto& change : {wxEVT_SET_FOCUS, wxEVT_KILL_FOCUS}) {
        Bind(change, [this](wxFocusEvent& event) {
            event.Skip();
            CallAfter([this] { show_pointed_row(); });
        });
    }
}

void RowList::reset(std::size_t count) {
    SetItemCount(count);
    if (count > 0) {
        SetSelection(0);
        ScrollToRow(0);
    }
    hovered_ = hovered_ ? row_at(ScreenToClient(wxGetMousePosition())) : std::nullopt;
    show_pointed_row();
}

std::optional<std::size_t> RowList::pointed_row() const {
    if (hovered_ || !HasFocus() || GetSelection() == wxNOT_FOUND) {
        return hovered_;
    }
    return static_cast<std::size_t>(GetSelection());
}

void RowList::OnDrawItem(wxDC& dc, const wxRect& rect, std::size_t row) const {
    dc.SetFont(GetFont());
    rows_.draw(dc, wxRect(rect).Deflate(FromDIP(wxSize(margin, 4))), row);
}

void RowList::OnDrawBackground(wxDC& dc, const wxRect& rect, std::size_t row) const {
    if (pointed_row() == row) {
        dc.SetPen(*wxTRANSPARENT_PEN);
        dc.SetBrush(mix(palette().card, palette().accent, 0.2));
        dc.DrawRectangle(rect);
    }
}

wxCoord RowList::OnMeasureItem(std::size_t /*row*/) const {
    return rows_.lines * GetCharHeight() + FromDIP(8);
}

std::optional<std::size_t> RowList::row_at(wxPoint position) const {
    const int row = GetClientRect().Contains(position) ? VirtualHitTest(position.y) : wxNOT_FOUND;
    return row == wxNOT_FOUND ? std::nullopt : std::optional(static_cast<std::size_t>(row));
}

void RowList::hover(std::optional<std::size_t> row) {
    if (std::exchange(hovered_, row) != row) {
        show_pointed_row();
    }
}

void RowList::show_pointed_row() {
    SetToolTip(hovered_ ? description(*hovered_) : wxString());
    const std::optional<std::size_t> row = pointed_row();
    set_accessible_description(*this, row ? description(*row) : wxString());
    SetCursor(hovered_ ? wxCursor(wxCURSOR_HAND) : wxNullCursor);
    Refresh();
    if (rows_.pointed) {
        rows_.pointed();
    }
}

void RowList::on_key(wxKeyEvent& event) {
    const int key = event.GetKeyCode();
    if (key != WXK_RETURN && key != WXK_NUMPAD_ENTER && key != WXK_SPACE) {
        event.Skip();
    } else if (GetSelection() != wxNOT_FOUND) {
        rows_.take(static_cast<std::size_t>(GetSelection()));
    }
}

} // namespace cinque::gui
