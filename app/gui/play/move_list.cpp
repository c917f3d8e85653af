#include "app/gui/play/move_list.hpp"

#include "app/gui/widgets/controls.hpp"
#include "app/gui/widgets/label.hpp"
#include "app/gui/widgets/palette.hpp"
#include "app/gui/widgets/words.hpp"

#include <wx/settings.h>
#include <wx/utils.h>

#include <algorithm>
#include <array>
#include <optional>
#include <string>
#include <utility>

namespace cinque::gui {

class MoveList::Model final : public wxDataViewIndexListModel {
public:
    // Indices of moves, Black's first. A set-up position or a pass can leave a cell empty.
    using Row = std::array<std::optional<std::size_t>, 2>;

    // Only the rows that differ are touched, so a screen reader hears just the new move.
    void set(std::vector<ListedMove> new_moves, std::size_t new_cursor) {
        const auto same =
            static_cast<std::size_t>(std::ranges::mismatch(moves, new_moves).in1 - moves.begin());
        const std::array marked{row_of(cursor - 1), row_of(new_cursor - 1)};
        const unsigned first_changed = row_of(same - 1).value_or(0);
        moves = std::move(new_moves);
        cursor = new_cursor;
        fill_rows();
        while (GetCount() > rows.size()) {
            RowDeleted(GetCount() - 1);
        }
        for (unsigned row = 0; row < GetCount(); ++row) {
            if (row >= first_changed || row == marked[0] || row == marked[1]) {
                RowChanged(row);
            }
        }
        while (GetCount() < rows.size()) {
            RowAppended();
        }
    }

    [[nodiscard]] std::optional<unsigned> row_of(std::size_t index) const {
        const auto row = std::ranges::find_if(
            rows, [index](const Row& cells) { return cells[0] == index || cells[1] == index; });
        return row == rows.end() ? std::nullopt
                                 : std::optional(static_cast<unsigned>(row - rows.begin()));
    }

    void GetValueByRow(wxVariant& value, unsigned row, unsigned column) const override {
        const std::optional<std::size_t> index = move_at(row, column);
        value = index ? markup_of(*index) : wxString();
    }

    bool GetAttrByRow(unsigned row, unsigned column, wxDataViewItemAttr& look) const override {
        const std::optional<std::size_t> index = move_at(row, column);
        if (index && *index + 1 == cursor) {
            look.SetBackgroundColour(mix(palette().card, palette().accent, 0.28));
        } else if (index && moves[*index].is_undone) {
            look.SetColour(palette().muted_text);
        }
        return !look.IsDefault();
    }

    bool SetValueByRow(const wxVariant& /*value*/, unsigned /*row*/, unsigned /*column*/) override {
        return false;
    }

    std::vector<ListedMove> moves;
    std::vector<Row> rows;
    std::size_t cursor = 0;

private:
    void fill_rows() {
        rows.clear();
        for (std::size_t index = 0; index < moves.size(); ++index) {
            const bool is_black = moves[index].move.stone == Stone::black;
            if (is_black || rows.empty() || rows.back()[1]) {
                rows.emplace_back();
            }
            rows.back()[is_black ? 0 : 1] = index;
        }
    }

    [[nodiscard]] std::optional<std::size_t> move_at(unsigned row, unsigned column) const {
        return row < rows.size() ? rows[row].at(column) : std::nullopt;
    }

    [[nodiscard]] wxString markup_of(std::size_t index) const {
        const ListedMove& listed = moves[index];
        wxString number = std::to_string(index + 1);
        // Two spaces are about as wide as a digit. Some typefaces lack the figure space.
        number.Pad(2 * (3 - number.length()), ' ', false);
        const std::string point = to_string(listed.move.point);
        const wxString muted = wxString::Format(
            "<span foreground='%s'>", palette().muted_text.GetAsString(wxC2S_HTML_SYNTAX));
        return muted + number + "</span>   " + (listed.is_undone ? '(' + point + ')' : point) +
               ' ' + muted + escape_markup(listed.remark) + "</span>";
    }
};

MoveList::MoveList(wxWindow* parent, std::function<void(std::size_t, bool)> go_to)
    : wxDataViewCtrl(parent, wxID_ANY, wxDefaultPosition, wxDefaultSize, wxDV_MULTIPLE),
      owner_(new Model), model_(static_cast<Model*>(owner_.get())), go_to_(std::move(go_to)) {
    set_accessible_name(*this, tr("Moves"));
    SetMinSize(FromDIP(wxSize(100, 50)));
    AssociateModel(model_);
    for (const unsigned column : {0U, 1U}) {
        auto* const renderer = new wxDataViewTextRenderer;
        renderer->EnableMarkup();
        renderer->EnableEllipsize(wxELLIPSIZE_END);
        AppendColumn(
            new wxDataViewColumn(wxString(), renderer, column, FromDIP(50), wxALIGN_LEFT, 0));
    }
    Bind(wxEVT_DATAVIEW_SELECTION_CHANGED, [this](wxDataViewEvent& event) { on_click(event); });
    Bind(wxEVT_CHAR_HOOK, [this](wxKeyEvent& event) { on_key(event); });
    Bind(wxEVT_SIZE, [this](wxSizeEvent& event) {
        event.Skip();
        // Later, once the native list knows its new size.
        CallAfter([this] {
            fit_columns();
            reveal_cursor();
        });
    });
}

void MoveList::show(std::vector<ListedMove> moves, std::size_t cursor) {
    if (moves != model_->moves || cursor != model_->cursor) {
        if (moves.size() < model_->moves.size()) {
            OnInternalIdle(); // wxGTK scrolls to a row later, when it may be gone.
        }
        // GTK selects the neighbour of a row that is deleted, which is no click.
        const wxEventBlocker quiet(this, wxEVT_DATAVIEW_SELECTION_CHANGED);
        model_->set(std::move(moves), cursor);
        reveal_cursor();
        UnselectAll();
    }
}

void MoveList::set_headings(const wxString& black, const wxString& white) {
    if (GetColumn(0)->GetTitle() != black) {
        GetColumn(0)->SetTitle(black);
        GetColumn(1)->SetTitle(white);
    }
}

// A list selects whole rows, so the pointer tells which of the row's moves is meant.
void MoveList::on_click(wxDataViewEvent& /*event*/) {
    wxDataViewItemArray selected;
    if (GetSelections(selected) == 0) {
        return;
    }
    const Model::Row row = model_->rows.at(model_->GetRow(selected.Last()));
    const std::size_t column =
        ScreenToClient(wxGetMousePosition()).x > GetColumn(0)->GetWidth() ? 1 : 0;
    const std::size_t index = row.at(column).value_or(row.at(1 - column).value_or(0));
    CallAfter([this, index] {
        UnselectAll();
        go_to_(index + 1, true);
    });
}

void MoveList::on_key(wxKeyEvent& event) {
    const int key = event.HasModifiers() ? WXK_NONE : event.GetKeyCode();
    if (key == WXK_UP || key == WXK_LEFT) {
        go_to_(std::max<std::size_t>(model_->cursor, 1) - 1, false);
    } else if (key == WXK_DOWN || key == WXK_RIGHT) {
        go_to_(std::min(model_->cursor + 1, model_->moves.size()), false);
    } else if (key != WXK_SPACE && key != WXK_RETURN) {
        event.Skip();
    }
}

// The last column takes the rest.
void MoveList::fit_columns() {
    GetColumn(0)->SetWidth(GetClientSize().x / 2);
}

void MoveList::reveal_cursor() {
    if (model_->GetCount() > 0) {
        const wxDataViewItem item = model_->GetItem(model_->row_of(model_->cursor - 1).value_or(0));
        EnsureVisible(item);
        if (HasFocus()) {
            SetCurrentItem(item);
        }
    }
}

} // namespace cinque::gui
