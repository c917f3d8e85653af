// The players of a new match, one to a row: chosen from the catalogue, or typed as on the command
// line.
#pragma once

#include "core/players/catalogue.hpp"

#include <wx/combobox.h>
#include <wx/scrolwin.h>

#include <vector>

namespace cinque::gui {

class PlayerRows : public wxScrolledWindow {
public:
    // The catalogue must outlive it.
    PlayerRows(wxWindow* parent, const Catalogue& catalogue);

    void add_row();

    // Throws an Error for a row that names no player.
    [[nodiscard]] std::vector<PlayerChoice> players() const;

private:
    struct Row {
        wxComboBox* player;
        wxWindow* browse;
        wxWindow* remove;
    };

    void browse_for(wxComboBox& player);
    void remove_row(const wxComboBox* player);
    void rows_changed();

    const Catalogue& catalogue_;
    std::vector<Row> rows_;
};

} // namespace cinque::gui
