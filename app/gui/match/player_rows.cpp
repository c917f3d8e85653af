#include "app/gui/match/player_rows.hpp"

#include "app/gui/widgets/controls.hpp"
#include "app/gui/widgets/file_choosers.hpp"
#include "app/gui/widgets/words.hpp"
#include "core/arena/terms.hpp"
#include "core/text/error.hpp"
#include "core/text/strings.hpp"

#include <wx/sizer.h>

#include <algorithm>

namespace cinque::gui {

PlayerRows::PlayerRows(wxWindow* parent, const Catalogue& catalogue)
    : wxScrolledWindow(parent, wxID_ANY, wxDefaultPosition, wxDefaultSize,
                       wxVSCROLL | wxTAB_TRAVERSAL),
      catalogue_(catalogue) {
    auto* grid = new wxFlexGridSizer(3, FromDIP(wxSize(6, 6)));
    grid->AddGrowableCol(0);
    SetSizer(grid);
    SetScrollRate(0, FromDIP(10));
    add_row();
    add_row();
    SetMinSize({grid->GetMinSize().x + FromDIP(20), 2 * grid->GetMinSize().y});
}

void PlayerRows::add_row() {
    if (rows_.size() == max_entrants) {
        return;
    }
    auto* player = new wxComboBox(this, wxID_ANY);
    const std::vector<PlayerChoice>& known = catalogue_.players();
    for (const PlayerChoice& listed : known) {
        player->Append(to_wx(listed.spec));
    }
    if (!known.empty()) {
        player->SetSelection(static_cast<int>(rows_.size() % known.size()));
    }
    player->SetMinSize({FromDIP(180), -1});
    // A button must not be destroyed inside its own handler.
    const auto remove = [this, player] { CallAfter([this, player] { remove_row(player); }); };
    const Row row{player, button(this, tr("File…"), [this, player] { browse_for(*player); }),
                  button(this, tr("Remove"), remove)};
    GetSizer()->Add(row.player, wxSizerFlags().Expand());
    GetSizer()->Add(row.browse);
    GetSizer()->Add(row.remove);
    rows_.push_back(row);
    rows_changed();
    player->SetFocus(); // Which also scrolls to it.
}

std::vector<PlayerChoice> PlayerRows::players() const {
    const Catalogue catalogue = catalogue_.impatient();
    std::vector<PlayerChoice> players;
    for (const Row& row : rows_) {
        const std::string typed(trim(from_wx(row.player->GetValue())));
        if (typed.empty()) {
            throw Error(message("Choose player {0}.", players.size() + 1));
        }
        players.push_back(catalogue.resolve(typed));
    }
    return players;
}

void PlayerRows::browse_for(wxComboBox& player) {
    if (const auto file = choose_file_to_open(this, tr("Choose a Plugin or an Engine"))) {
        player.SetValue(path_to_wx(*file));
    }
}

void PlayerRows::remove_row(const wxComboBox* player) {
    const auto row = std::find_if(rows_.begin(), rows_.end(),
                                  [player](const Row& other) { return other.player == player; });
    if (row == rows_.end() || rows_.size() <= 2) {
        return;
    }
    row->player->Destroy();
    row->browse->Destroy();
    row->remove->Destroy();
    rows_.erase(row);
    rows_changed();
    rows_.back().player->SetFocus();
}

void PlayerRows::rows_changed() {
    for (std::size_t index = 0; index < rows_.size(); ++index) {
        set_accessible_name(*rows_[index].player, tr("Player {0}", index + 1));
        rows_[index].remove->Enable(rows_.size() > 2);
    }
    FitInside();
    Layout();
}

} // namespace cinque::gui
