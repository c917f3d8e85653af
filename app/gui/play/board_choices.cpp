#include "app/gui/play/board_choices.hpp"

#include "app/gui/widgets/controls.hpp"
#include "app/gui/widgets/words.hpp"
#include "core/game/notation.hpp"

#include <wx/sizer.h>

#include <algorithm>
#include <set>

namespace cinque::gui {
namespace {

constexpr int gomocup_size = 20;

// Some play on no board but Gomocup's.
bool wants_gomocup_size(const Seat& seat) {
    return seat.player && seat.player->origin != Origin::shipped &&
           seat.player->info.plays(gomocup_size) &&
           (seat.player->origin == Origin::engine || !seat.player->info.plays(default_board_size));
}

} // namespace

BoardChoices::BoardChoices(wxWindow* parent, Shell& shell)
    : wxPanel(parent), shell_(shell),
      grid_(choice(this, tr("Grid"),
                   [this](std::size_t index) { change_board(sizes_.at(index), board().rule()); })),
      rule_(choice(this, tr("Rule"), [this](std::size_t index) { choose_rule(index); })) {
    rule_->SetMinSize({FromDIP(60), wxDefaultCoord});
    auto* row = new wxBoxSizer(wxHORIZONTAL);
    row->Add(grid_, wxSizerFlags().Border(wxRIGHT));
    row->Add(rule_, wxSizerFlags(1));
    SetSizer(row);
}

void BoardChoices::refresh() {
    const Seats& seats = shell_.session.table().seats();
    std::set<int> sizes{13, default_board_size, 19, board().size()};
    if (wants_gomocup_size(seats.black) || wants_gomocup_size(seats.white)) {
        sizes.insert(gomocup_size);
    }
    sizes_.assign(sizes.begin(), sizes.end());
    std::vector<wxString> grids;
    grids.reserve(sizes_.size());
    for (const int size : sizes_) {
        grids.push_back(tr("{0}×{0}", size));
    }
    const auto current = std::distance(sizes.begin(), sizes.find(board().size()));
    set_items(*grid_, grids, static_cast<std::size_t>(current));

    std::vector<wxString> rules;
    for (const Message& name : rule_names()) {
        rules.push_back(tr(name));
    }
    std::size_t rule = rule_index(board().rule());
    if (const Header& header = shell_.session.tree().record().header; header.view_only) {
        rule = rules.size();
        rules.push_back(to_wx(header.rule_word));
    }
    set_items(*rule_, rules, rule);
    Layout();
}

void BoardChoices::choose_rule(std::size_t index) {
    if (index >= all_rules.size()) {
        return;
    }
    if (!shell_.session.is_played()) {
        shell_.session.choose_rule(all_rules[index]);
    } else {
        change_board(board().size(), all_rules[index]);
    }
}

void BoardChoices::change_board(int size, Rule rule) {
    if (size == board().size() && rule == board().rule()) {
        return;
    }
    // Later, so that the list has closed before a question opens.
    CallAfter([this, size, rule] {
        if (!shell_.session.is_game_in_progress() ||
            confirm(
                this, tr("Start a new game?"),
                tr("Another grid or rule needs a new game. This one will be kept in the history."),
                tr("New Game"))) {
            shell_.session.choose_board(size, rule);
        }
        refresh();
    });
}

} // namespace cinque::gui
