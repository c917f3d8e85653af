#include "app/gui/match/game_list.hpp"

#include "app/gui/widgets/controls.hpp"
#include "app/gui/widgets/words.hpp"
#include "core/arena/report/findings.hpp"

#include <wx/listctrl.h>
#include <wx/sizer.h>

#include <algorithm>
#include <array>
#include <utility>

namespace cinque::gui {

// It asks for each cell as it draws it, so any number of games will do.
class GameList::Rows : public wxListView {
public:
    explicit Rows(GameList* list)
        : wxListView(list, wxID_ANY, wxDefaultPosition, list->FromDIP(wxSize(300, 100)),
                     wxLC_REPORT | wxLC_VIRTUAL | wxLC_SINGLE_SEL),
          list_(list) {}

    void add_column(const Message& heading, std::vector<Message> widest) {
        widest.push_back(heading);
        int width = 0;
        for (const Message& text : widest) {
            width = std::max(width, GetTextExtent(tr(text, list_->crosses_and_circles_)).x);
        }
        AppendColumn(tr(heading, list_->crosses_and_circles_), wxLIST_FORMAT_LEFT,
                     width + FromDIP(18));
    }

private:
    [[nodiscard]] wxString OnGetItemText(long row, long column) const override {
        return list_->cell(row, column);
    }

    GameList* list_;
};

GameList::GameList(wxWindow* parent, const MatchSession& session, bool crosses_and_circles,
                   const GameAction& selected, const GameAction& opened)
    : wxPanel(parent, wxID_ANY, wxDefaultPosition, parent->GetSize()), session_(session),
      schedule_(session.terms()), crosses_and_circles_(crosses_and_circles) {
    auto* column = new wxBoxSizer(wxVERTICAL);
    column->Add(lay_out_filters(), wxSizerFlags().Expand().Border());
    auto* rows = new Rows(this);
    rows_ = rows;
    set_accessible_name(*rows, tr("Finished games"));
    std::vector<Message> names;
    for (const std::string& name : session.terms().names()) {
        names.push_back(verbatim(name));
    }
    std::vector<Message> results(all_fault_kinds.size());
    std::ranges::transform(all_fault_kinds, results.begin(), [](FaultKind kind) {
        return describe_result(Result::black_wins, kind);
    });
    rows->add_column(message("Game"), {verbatim(std::to_string(schedule_.total()))});
    rows->add_column(message("{0}", Stone::black), names);
    rows->add_column(message("{0}", Stone::white), names);
    rows->add_column(message("Moves"), {});
    rows->add_column(message("Result"), results);
    column->Add(rows, wxSizerFlags(1).Expand());

    const auto with_selected = [this](const GameAction& action) {
        if (const std::optional<GameSummary> game = game_in(rows_->GetFirstSelected())) {
            action(game->number);
        }
    };
    rows->Bind(wxEVT_LIST_ITEM_SELECTED, [=](wxListEvent&) { with_selected(selected); });
    rows->Bind(wxEVT_LIST_ITEM_ACTIVATED, [=](wxListEvent&) { with_selected(opened); });
    wxButton* open = button(this, tr("Open on the Board"), [=] { with_selected(opened); });
    open->Bind(wxEVT_UPDATE_UI,
               [this](wxUpdateUIEvent& event) { event.Enable(rows_->GetFirstSelected() >= 0); });
    column->Add(open, wxSizerFlags().Border());
    SetSizer(column);
}

wxSizer* GameList::lay_out_filters() {
    auto* row = new wxBoxSizer(wxHORIZONTAL);
    const auto add_entrants = [&](const wxString& name, const wxString& all,
                                  std::optional<std::size_t> GameFilter::*field) {
        wxChoice* list = choice(this, name, [this, field](std::size_t item) {
            filter_.*field = item == 0 ? std::nullopt : std::optional(item - 1);
            filter_again();
        });
        std::vector items{all};
        for (const std::string& player : session_.terms().names()) {
            items.push_back(to_wx(player));
        }
        set_items(*list, items, 0);
        list->SetMinSize({GetTextExtent(all).x + FromDIP(48), -1}); // Not that of the longest name.
        row->Add(list, wxSizerFlags(1).Border(wxRIGHT));
        return list;
    };
    add_entrants(tr("Player"), tr("All players"), &GameFilter::player);
    add_entrants(tr("Opponent"), tr("All opponents"), &GameFilter::opponent)
        ->Show(schedule_.pairings().size() > 1);
    wxChoice* kinds = choice(this, tr("Result"), [this](std::size_t kind) {
        filter_.kind = static_cast<GameKind>(kind);
        filter_again();
    });
    std::vector<wxString> items;
    for (const Message& kind : game_kind_names()) {
        items.push_back(tr(kind));
    }
    set_items(*kinds, items, 0);
    row->Add(kinds);
    return row;
}

void GameList::update() {
    for (; const std::optional<GameSummary> game = session_.feed().summary(games_seen_);
         ++games_seen_) {
        if (filter_.accepts(*game, schedule_)) {
            shown_.push_back(*game);
        }
    }
    if (std::ssize(shown_) != rows_->GetItemCount()) {
        rows_->SetItemCount(static_cast<long>(shown_.size()));
        rows_->Refresh();
    }
}

void GameList::filter_again() {
    rows_->DeleteAllItems();
    shown_.clear();
    games_seen_ = 0;
    update();
}

std::optional<GameSummary> GameList::game_in(long row) const {
    return row >= 0 && row < std::ssize(shown_)
               ? std::optional(shown_[static_cast<std::size_t>(row)])
               : std::nullopt;
}

wxString GameList::cell(long row, long column) const {
    const std::optional<GameSummary> game = game_in(row);
    if (!game) {
        return {};
    }
    const ScheduledGame scheduled = game->seats(schedule_);
    const std::vector<Entrant>& entrants = session_.terms().entrants;
    const std::array cells{
        verbatim(std::to_string(game->number)), verbatim(entrants[scheduled.black].name),
        verbatim(entrants[scheduled.white].name), verbatim(std::to_string(game->moves)),
        describe_result(game->result, game->forfeit)};
    return tr(cells.at(static_cast<std::size_t>(column)), crosses_and_circles_);
}

} // namespace cinque::gui
