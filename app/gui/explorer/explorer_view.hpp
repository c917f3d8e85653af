// "What was played here?": the next moves and the games of the position on the board. It follows
// the board by itself while it is shown, and reads nothing until it first is.
#pragma once

#include "app/gui/explorer/row_list.hpp"
#include "app/gui/records/game_files.hpp"
#include "app/gui/shell/shell.hpp"
#include "app/gui/widgets/menu_button.hpp"
#include "app/gui/widgets/wrapped_text.hpp"
#include "core/study/explorer/explorer.hpp"

#include <wx/panel.h>

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <utility>

namespace cinque::gui {

class ExplorerView : public wxPanel {
public:
    ExplorerView(wxWindow* parent, Shell& shell, GameFiles& files);

private:
    // When this changes, the open file or the history may have.
    struct GameStamp {
        std::string id;
        bool is_counted = false;
        Path file;
        std::uint32_t checksum = 0;

        friend bool operator==(const GameStamp&, const GameStamp&) = default;
    };

    [[nodiscard]] GameStamp current_stamp() const;
    [[nodiscard]] RowList::Rows move_rows();
    [[nodiscard]] RowList::Rows game_rows();
    void lay_out();
    void start();
    void follow_board();
    void look_up();
    void show_state();
    void mark_pointed_move();
    void choose_places();
    void reopen(const ExploredGame& found);
    [[nodiscard]] bool is_on_board(const ExploredGame& found) const;
    void go_back();
    void open(ReopenedGame game, bool is_from_history);

    Shell& shell_;
    GameFiles& files_;
    std::optional<Explorer> explorer_;
    bool is_on_screen_ = false;
    GameStamp stamp_;
    bool awaits_saves_ = false; // Which may bring the history a game.
    std::optional<Position> position_;
    Exploration found_;
    std::optional<Point> marked_;
    // What the first click on a game took off the board, and which game the last one put there.
    std::optional<CurrentGame> left_;
    std::optional<std::pair<Path, std::size_t>> visited_;
    FlatButton* back_;
    WrappedText* summary_;
    RowList* moves_;
    RowList* games_;
    FlatButton* places_;
    FlatButton* problems_;
    Subscription explorer_changes_;
    Subscription saves_;
};

} // namespace cinque::gui
