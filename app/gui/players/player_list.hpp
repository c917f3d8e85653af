// A catalogue as a table: its players, then its files that failed to load.
#pragma once

#include "core/players/catalogue.hpp"

#include <wx/dataview.h>

namespace cinque::gui {

class PlayerList : public wxDataViewListCtrl {
public:
    explicit PlayerList(wxWindow* parent);

    // Keeps the selection, unless `wanted` is given and is there.
    void show(Catalogue catalogue, const std::optional<AddedPlayer>& wanted = {});
    [[nodiscard]] const Catalogue& catalogue() const { return catalogue_; }

    // At most one of these two is set.
    [[nodiscard]] const PlayerChoice* selected_player() const;
    [[nodiscard]] const BrokenPlayer* selected_failure() const;

    // What Remove would remove.
    [[nodiscard]] std::optional<AddedPlayer> selected_addition() const;

private:
    void append(std::initializer_list<wxString> cells);
    [[nodiscard]] std::size_t selected_index() const;
    [[nodiscard]] std::optional<AddedPlayer> addition_at(std::size_t index) const;

    Catalogue catalogue_;
};

} // namespace cinque::gui
