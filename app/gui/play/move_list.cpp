#include "app/gui/play/move_list.hpp"

#include "app/gui/widgets/controls.hpp"
#include "app/gui/widgets/words.hpp"

#include <utility>

namespace cinque::gui {

MoveList::MoveList(wxWindow* parent, Shell& shell) : wxListBox(parent, wxID_ANY), shell_(shell) {
    set_accessible_name(*this, tr("Moves"));
    SetMinSize(FromDIP(wxSize(100, 40)));
    Bind(wxEVT_LISTBOX, [this](wxCommandEvent& event) {
        if (event.GetSelection() != wxNOT_FOUND) {
            shell_.session.table().go_to(static_cast<std::size_t>(event.GetSelection()) + 1);
        }
    });
    Bind(wxEVT_SIZE, [this](wxSizeEvent& event) {
        event.Skip();
        // Later, once the native list knows its new size.
        CallAfter([this] {
            if (GetSelection() != wxNOT_FOUND) {
                EnsureVisible(GetSelection());
            }
        });
    });
}

void MoveList::refresh() {
    const Game& game = shell_.session.table().game();
    // Not sooner: loading another typeface would delay the first empty board.
    if (!game.moves().empty() && !std::exchange(has_own_font_, true)) {
        SetFont(wxFontInfo(GetFont().GetFractionalPointSize()).Family(wxFONTFAMILY_TELETYPE));
    }
    // Only the rows that differ are touched, so a screen reader hears just the new move.
    for (std::size_t index = 0; index < game.moves().size(); ++index) {
        const wxString text = row(index);
        if (index == rows_.size()) {
            rows_.push_back(text);
            Append(text);
        } else if (rows_[index] != text) {
            rows_[index] = text;
            SetString(static_cast<unsigned>(index), text);
        }
    }
    const int selection = static_cast<int>(game.cursor()) - 1;
    const wxEventBlocker quiet(this, wxEVT_LISTBOX);
    for (; rows_.size() > game.moves().size(); rows_.pop_back()) {
        Delete(static_cast<unsigned>(rows_.size()) - 1);
    }
    if (GetSelection() != selection) {
        SetSelection(selection);
        if (!rows_.empty()) {
            EnsureVisible(std::max(selection, 0));
        }
    }
}

wxString MoveList::row(std::size_t index) const {
    constexpr std::size_t comment_length = 14;
    const Game& game = shell_.session.table().game();
    const bool is_undone = index >= game.cursor() && shell_.session.is_played();
    const std::string point = to_string(game.moves()[index]);
    wxString text =
        wxString::Format("%3zu. %-5s %s", index + 1, is_undone ? "(" + point + ")" : " " + point,
                         shell_.stage.words(message("{0}", game.mover(index))));
    const GameTree& tree = shell_.session.tree();
    if (shell_.session.shows_variations() &&
        tree.record().variations(tree.line().nodes[index]).size() > 1) {
        text << " +";
    }
    const wxString comment = to_wx(tree.line().comments[index + 1]);
    const wxString start = comment.BeforeFirst('\n').Left(comment_length);
    if (!comment.empty()) {
        text << "  " << start << to_wx(start == comment ? "" : "…");
    }
    return text;
}

} // namespace cinque::gui
