// A list of games of any length, which asks for a row's texts only when it shows them.
#pragma once

#include <wx/image.h>
#include <wx/listctrl.h>

#include <cstddef>
#include <cstdint>
#include <functional>
#include <map>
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

    enum class Selects : std::uint8_t { one_row, nothing }; // Before the user does.

    RecordList(wxWindow* parent, const wxString& name, const std::vector<Column>& columns, Row row,
               Selects selects = Selects::one_row);

    // Gives each row a picture of `side` pixels, made when the row is first shown.
    void set_pictures(int side, std::function<wxImage(std::size_t index)> picture);

    // Keeps the selection as near to where it was as it can.
    void set_count(std::size_t count);
    [[nodiscard]] std::optional<std::size_t> selection() const;

private:
    [[nodiscard]] wxString OnGetItemText(long item, long column) const override;
    [[nodiscard]] int OnGetItemImage(long item) const override;

    Row row_;
    Selects selects_;
    std::function<wxImage(std::size_t)> picture_;
    mutable std::map<long, int> images_; // By row, the places in the image list.
};

} // namespace cinque::gui
