#include "app/gui/players/player_list.hpp"

#include "app/gui/widgets/controls.hpp"
#include "app/gui/widgets/words.hpp"
#include "core/players/wording.hpp"

#include <algorithm>
#include <utility>

namespace cinque::gui {
namespace {

wxString state_of_player(Origin origin) {
    if (origin == Origin::shipped) {
        return tr("Built in");
    }
    return origin == Origin::plugin ? tr("Plugin, ready") : tr("Engine, ready");
}

} // namespace

PlayerList::PlayerList(wxWindow* parent) : wxDataViewListCtrl(parent, wxID_ANY) {
    set_accessible_name(*this, tr("Players"));
    for (const auto& [title, width] :
         std::initializer_list<std::pair<wxString, int>>{{tr("Name"), 150},
                                                         {tr("Author"), 130},
                                                         {tr("Version"), 90},
                                                         {tr("State"), 120},
                                                         {tr("File"), 150}}) {
        AppendTextColumn(title, wxDATAVIEW_CELL_INERT, FromDIP(width))
            ->GetRenderer()
            ->EnableEllipsize(wxELLIPSIZE_END);
    }
}

void PlayerList::show(Catalogue catalogue, const std::optional<AddedPlayer>& wanted) {
    std::size_t selection = GetSelectedRow() == wxNOT_FOUND ? 0 : selected_index();
    DeleteAllItems();
    catalogue_ = std::move(catalogue);
    for (const PlayerChoice& player : catalogue_.players()) {
        append({tr(words_of(player, player.info.name)), to_wx(player.plugin.author),
                to_wx(player.plugin.version), state_of_player(player.origin),
                player.arguments.empty() ? path_to_wx(player.file.filename())
                                         : to_wx(player.address)});
    }
    for (const BrokenPlayer& failure : catalogue_.broken()) {
        const PluginInfo about = failure.added ? failure.added->about : PluginInfo();
        append(
            {about.name.empty() ? path_to_wx(to_path(failure.address).stem()) : to_wx(about.name),
             to_wx(about.author), to_wx(about.version), tr("Failed to load"),
             path_to_wx(to_path(failure.address).filename())});
    }
    const std::size_t count = catalogue_.players().size() + catalogue_.broken().size();
    for (std::size_t index = count; wanted && index-- > 0;) {
        const std::optional<AddedPlayer> added = addition_at(index);
        if (added && added->id == wanted->id && added->address == wanted->address) {
            selection = index;
        }
    }
    if (count > 0) {
        SelectRow(static_cast<unsigned>(std::min(selection, count - 1)));
        EnsureVisible(GetSelection());
    }
}

const PlayerChoice* PlayerList::selected_player() const {
    const std::size_t index = selected_index();
    return index < catalogue_.players().size() ? &catalogue_.players()[index] : nullptr;
}

const BrokenPlayer* PlayerList::selected_failure() const {
    const std::size_t index = selected_index() - catalogue_.players().size();
    return index < catalogue_.broken().size() ? &catalogue_.broken()[index] : nullptr;
}

std::optional<AddedPlayer> PlayerList::selected_addition() const {
    return GetSelectedRow() == wxNOT_FOUND ? std::nullopt : addition_at(selected_index());
}

void PlayerList::append(std::initializer_list<wxString> cells) {
    wxVector<wxVariant> row;
    for (const wxString& cell : cells) {
        row.push_back(cell);
    }
    AppendItem(row);
}

// Past every row if none is selected.
std::size_t PlayerList::selected_index() const {
    return static_cast<std::size_t>(GetSelectedRow());
}

std::optional<AddedPlayer> PlayerList::addition_at(std::size_t index) const {
    const std::vector<PlayerChoice>& players = catalogue_.players();
    return index < players.size() ? catalogue_.added_as(players[index])
                                  : catalogue_.broken().at(index - players.size()).added;
}

} // namespace cinque::gui
