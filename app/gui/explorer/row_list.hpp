// A list of any length whose rows are drawn by its owner, and act like links: one click, or Enter,
// takes a row.
#pragma once

#include <wx/vlbox.h>

#include <cstddef>
#include <functional>
#include <optional>

namespace cinque::gui {

class RowList : public wxVListBox {
public:
    static constexpr int margin = 8; // Beside each row, in device-independent pixels.

    struct Rows {
        int lines = 1; // Of text, in each row.
        std::function<void(wxDC& dc, const wxRect& place, std::size_t row)> draw;
        std::function<wxString(std::size_t row)> describe; // For tooltips and screen readers.
        std::function<void(std::size_t row)> take;
        std::function<void()> pointed{}; // pointed_row() has changed.
    };

    // After a click the focus goes to `home`.
    RowList(wxWindow* parent, const wxString& name, wxWindow& home, Rows rows);

    // The rows are all new, so the list goes back to its top.
    void reset(std::size_t count);
    // Under the mouse, or else chosen with the keys.
    [[nodiscard]] std::optional<std::size_t> pointed_row() const;
    [[nodiscard]] wxString description(std::size_t row) const { return rows_.describe(row); }

private:
    void OnDrawItem(wxDC& dc, const wxRect& rect, std::size_t row) const override;
    void OnDrawBackground(wxDC& dc, const wxRect& rect, std::size_t row) const override;
    [[nodiscard]] wxCoord OnMeasureItem(std::size_t row) const override;

    [[nodiscard]] std::optional<std::size_t> row_at(wxPoint position) const;
    void hover(std::optional<std::size_t> row);
    void show_pointed_row();
    void on_key(wxKeyEvent& event);

    Rows rows_;
    std::optional<std::size_t> hovered_;
};

} // namespace cinque::gui
