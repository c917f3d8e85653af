// A game's moves in two columns, one for each side. It is a native list, for screen readers' sake.
#pragma once

#include <cinque/position.hpp>

#include <wx/dataview.h>

#include <cstddef>
#include <functional>
#include <vector>

namespace cinque::gui {

struct ListedMove {
    Move move;
    bool is_undone = false;
    wxString remark{}; // Follows the point.

    friend bool operator==(const ListedMove&, const ListedMove&) = default;
};

class MoveList final : public wxDataViewCtrl {
public:
    // `go_to` gets a number of moves from the start, and whether the mouse asked for it.
    MoveList(wxWindow* parent, std::function<void(std::size_t, bool clicked)> go_to);

    // The last of the first `cursor` moves is marked.
    void show(std::vector<ListedMove> moves, std::size_t cursor);
    void set_headings(const wxString& black, const wxString& white);

private:
    class Model;

    void on_click(wxDataViewEvent& event);
    void on_key(wxKeyEvent& event);
    void fit_columns();
    void reveal_cursor();

    wxObjectDataPtr<wxDataViewModel> owner_;
    Model* model_;
    std::function<void(std::size_t, bool)> go_to_;
};

} // namespace cinque::gui
