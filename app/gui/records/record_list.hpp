// A list of games of any length, which asks for a row's texts only when it shows them.
#pragma once

#include <wx/listctrl.h>

#include <cstddef>
#include <functional>
#include <optional>
#include <utility>
#include <vector>

namespace cinque::gui {

class RecordList : public wxListCtrl {
public:
    struct Column {
        wxString heading;
        int width = 0; // In device-independent pixels.
    };
    using Row = std::function<std::vector<wxString>(std::size_t index)>;

    RecordList(wxWindow* parent, const wxString& name, const std::vector<Column>& columns, Row row);

    // Keeps the selection as near to where it was as it can.
    void set_count(std::size_t count);
    [[nodiscard]] std::optional<std::size_t> selection() const;

private:
    [[nodiscard]] wxString OnGetItemText(long item, long column) const override;

    Row row_;
};

} // namespace cinque::gui
