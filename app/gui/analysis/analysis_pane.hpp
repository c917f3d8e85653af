// The analysis beside the board: who analyses, the verdict, and the best lines.
#pragma once

#include "app/gui/shell/shell.hpp"
#include "app/gui/widgets/menu_button.hpp"

#include <wx/choice.h>
#include <wx/listbox.h>

#include <functional>
#include <optional>
#include <span>
#include <string>
#include <vector>

namespace cinque::gui {

wxString name_line_count(int count);

class AnalysisPane final : public wxPanel {
public:
    struct Actions {
        std::function<void(const std::string& spec)> choose_player;
        MenuButton::Entries options;
        std::function<std::vector<MenuEntry>(Point)> point_menu;
        std::function<void()> close;
    };

    AnalysisPane(Shell& shell, Actions actions);

    void show(const PlayerChoice& player, const wxString& verdict,
              const std::optional<Position>& position, std::span<const Report> lines);
    // As far as the screen allows. The list scrolls to the rest.
    void make_room_for(int lines);

    // The first move of the line that the mouse or the keyboard is on.
    [[nodiscard]] std::optional<Point> pointed_move() const { return move_in_row(pointed_row_); }

private:
    void lay_out(wxWindow* close);
    void fill_rows(bool keeps_order);
    void watch_rows();
    void open_row_menu(const wxContextMenuEvent& event);
    void point_at_row(int row);
    [[nodiscard]] std::optional<Point> move_in_row(int row) const;

    Shell& shell_;
    Actions actions_;
    wxChoice* players_;
    MenuButton* options_;
    WrappedText* verdict_;
    wxListBox* rows_;
    std::vector<std::string> specs_; // Of the items of players_.
    std::optional<Position> position_;
    std::vector<Report> lines_;
    std::vector<Point> first_moves_; // Of the items of rows_.
    int pointed_row_ = wxNOT_FOUND;
};

} // namespace cinque::gui
