// A dialog with a list of games, each with its final board, a larger view of the selected one, and
// Open.
#pragma once

#include "app/gui/records/record_list.hpp"
#include "app/gui/shell/shell.hpp"
#include "core/records/reading.hpp"

#include <wx/dialog.h>

#include <cstddef>
#include <functional>
#include <optional>
#include <vector>

namespace cinque::gui {

class GamePicker : public wxDialog {
public:
    struct Rows {
        std::vector<RecordList::Column> columns;
        RecordList::Row texts;
        std::function<const Record*(std::size_t)> record; // Null if it cannot be read.
        std::function<Message(std::size_t)> note;         // Shown under the selected game.
    };

    GamePicker(const Shell& shell, const wxString& title, Rows rows);

    void set_count(std::size_t count);
    [[nodiscard]] std::optional<std::size_t> selection() const { return list_->selection(); }
    // Below the board, and at the left of the buttons.
    void add_beside(wxWindow* control);
    void add_button(wxButton* control);

    // The game that the user opened.
    std::optional<std::size_t> run();

private:
    [[nodiscard]] Scene final_board(std::optional<std::size_t> index) const;
    void show_selection();

    Rows rows_;
    Painter thumbnails_;
    RecordList* list_;
    BoardView* preview_;
    WrappedText* note_;
    wxButton* open_;
    wxSizer* side_;
    wxSizer* buttons_;
};

} // namespace cinque::gui
