#include "app/gui/analysis/analysis_pane.hpp"

#include "app/gui/shell/player_menu.hpp"
#include "app/gui/widgets/controls.hpp"
#include "app/gui/widgets/words.hpp"
#include "core/analysis/analyst.hpp"
#include "core/analysis/chance_words.hpp"

#include <wx/display.h>
#include <wx/sizer.h>
#include <wx/statline.h>

#include <algorithm>
#include <utility>

namespace cinque::gui {

wxString name_line_count(int count) {
    return tr(plural_message("{0} line", "{0} lines", count));
}

AnalysisPane::AnalysisPane(Shell& shell, Actions actions)
    : wxPanel(shell.stage.side()), shell_(shell), actions_(std::move(actions)),
      players_(choice(
          this, tr("Who analyses"),
          [this](std::size_t index) { actions_.choose_player(std::string(specs_.at(index))); })),
      options_(
          new MenuButton(this, tr("Options of the analysis"), TextStyle::plain, actions_.options)),
      verdict_(new WrappedText(this, {}, 2)),
      rows_(new wxListBox(this, wxID_ANY, wxDefaultPosition, wxDefaultSize, 0, nullptr,
                          wxLB_HSCROLL)) {
    verdict_->SetName("assessment");
    set_accessible_name(*rows_, tr("Best lines"));
    auto* const close =
        new FlatButton(this, tr("Close the analysis"), TextStyle::plain, actions_.close);
    close->set_symbol(Symbol::cross);
    close->set_text({}, FromDIP(Stage::side_width));
    lay_out(close);
    watch_rows();
}

void AnalysisPane::show(const PlayerChoice& player, const wxString& verdict,
                        const std::optional<Position>& position, std::span<const Report> lines) {
    PlayerMenu menu = player_menu(shell_.players.catalogue(), player);
    specs_ = std::move(menu.specs);
    set_items(*players_, menu.names, menu.selection);
    verdict_->set_text(verdict);
    lines_.assign(lines.begin(), lines.end());
    const bool is_same_position = std::exchange(position_, position) == position;
    fill_rows(is_same_position && pointed_row_ != wxNOT_FOUND &&
              lines.size() == first_moves_.size());
}

// While the user points at a row, no move changes places: a click must hit the one that was seen.
void AnalysisPane::fill_rows(bool keeps_order) {
    const auto first_move = [](const Report& report) { return report.line.front(); };
    if (!keeps_order) {
        first_moves_.resize(lines_.size());
        std::ranges::transform(lines_, first_moves_.begin(), first_move);
    }
    std::vector<wxString> texts;
    for (unsigned row = 0; row < first_moves_.size(); ++row) {
        const auto line = std::ranges::find(lines_, first_moves_[row], first_move);
        texts.push_back(line != lines_.end() ? tr(describe_line(*line)) : rows_->GetString(row));
    }
    if (rows_->GetCount() != texts.size()) {
        set_items(*rows_, texts, std::nullopt);
        pointed_row_ = wxNOT_FOUND;
    }
    // In place, so that the selection stays.
    for (unsigned row = 0; row < texts.size(); ++row) {
        if (rows_->GetString(row) != texts[row]) {
            rows_->SetString(row, texts[row]);
        }
    }
}

void AnalysisPane::make_room_for(int lines) {
    constexpr int tall_screen = 900;
    constexpr int most_rows_on_tall_screen = 5;
    lines = std::clamp(lines, 1, most_analysed_lines);
    options_->set_text(name_line_count(lines), FromDIP(Stage::side_width));
    const bool is_tall = ToDIP(wxDisplay(&shell_.frame).GetClientArea().height) >= tall_screen;
    const int rows = std::clamp(lines, usual_analysed_lines,
                                is_tall ? most_rows_on_tall_screen : usual_analysed_lines);
    const int height = rows * (GetCharHeight() + FromDIP(8)) + FromDIP(4);
    if (height != rows_->GetMinHeight()) {
        rows_->SetMinSize({FromDIP(100), height});
        InvalidateBestSize();
        if (GetContainingSizer() != nullptr) {
            shell_.stage.show_pane(this);
        }
    }
    Layout();
}

void AnalysisPane::lay_out(wxWindow* close) {
    auto* title = new wxStaticText(this, wxID_ANY, tr("Analysis"));
    title->SetFont(title->GetFont().Bold());
    close->MoveAfterInTabOrder(options_);
    players_->SetMinSize({FromDIP(60), wxDefaultCoord});

    auto* heading = new wxBoxSizer(wxHORIZONTAL);
    heading->Add(title, wxSizerFlags().CentreVertical());
    heading->Add(players_, wxSizerFlags(1).CentreVertical().Border(wxLEFT));
    heading->Add(options_, wxSizerFlags().CentreVertical());
    heading->Add(close, wxSizerFlags().CentreVertical());
    const wxSizerFlags row = wxSizerFlags().Expand().Border(wxTOP);
    auto* column = new wxBoxSizer(wxVERTICAL);
    column->Add(new wxStaticLine(this), row);
    column->Add(heading, row);
    column->Add(verdict_, row);
    column->Add(rows_, row);
    SetSizer(column);
}

void AnalysisPane::watch_rows() {
    rows_->Bind(wxEVT_MOTION, [this](wxMouseEvent& event) {
        event.Skip();
        point_at_row(rows_->HitTest(event.GetPosition()));
    });
    rows_->Bind(wxEVT_LISTBOX,
                [this](wxCommandEvent& event) { point_at_row(event.GetSelection()); });
    const auto leave = [this](wxEvent& event) {
        event.Skip();
        if (!IsBeingDeleted()) {
            rows_->SetSelection(wxNOT_FOUND);
            point_at_row(wxNOT_FOUND);
        }
    };
    rows_->Bind(wxEVT_LEAVE_WINDOW, leave);
    rows_->Bind(wxEVT_KILL_FOCUS, leave);
    rows_->Bind(wxEVT_CONTEXT_MENU, [this](wxContextMenuEvent& event) { open_row_menu(event); });
    rows_->Bind(wxEVT_LISTBOX_DCLICK, [this](wxCommandEvent& event) {
        if (const std::optional<Point> move = move_in_row(event.GetSelection())) {
            shell_.stage.choose(*move);
        }
    });
}

void AnalysisPane::open_row_menu(const wxContextMenuEvent& event) {
    // The keyboard's menu key gives no position.
    const bool is_by_key = event.GetPosition() == wxDefaultPosition;
    const wxPoint place = is_by_key ? wxPoint() : rows_->ScreenToClient(event.GetPosition());
    if (const std::optional<Point> move =
            move_in_row(is_by_key ? rows_->GetSelection() : rows_->HitTest(place))) {
        pop_up_menu(*rows_, actions_.point_menu(*move), place);
    }
}

void AnalysisPane::point_at_row(int row) {
    if (std::exchange(pointed_row_, row) != row) {
        if (row == wxNOT_FOUND) {
            fill_rows(false);
        }
        shell_.stage.redraw();
    }
}

std::optional<Point> AnalysisPane::move_in_row(int row) const {
    const auto index = static_cast<std::size_t>(row);
    return index < first_moves_.size() ? std::optional(first_moves_[index]) : std::nullopt;
}

} // namespace cinque::gui
