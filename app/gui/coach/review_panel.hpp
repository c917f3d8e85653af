// The review of a game: a sentence on it, its graph, and the advice on its moves.
#pragma once

#include "app/gui/coach/chance_graph.hpp"
#include "app/gui/shell/side_panel.hpp"
#include "core/review/review_board.hpp"

#include <wx/listbox.h>

#include <functional>
#include <vector>

namespace cinque::gui {

class ReviewPanel final : public SidePanel {
public:
    struct Actions {
        std::function<void(const GameReview&, std::vector<Advice> mistakes)> try_again;
        std::function<void(const Record&)> save;
        std::function<void(const GameReview&)> completed;
    };

    ReviewPanel(Shell& lent, Actions actions);

    // Reviews the session's game.
    void start(Student student);
    // Goes on with a search that leave() cut short.
    void resume();

    [[nodiscard]] const Game& game() override { return board_.game(); }
    [[nodiscard]] View view() override;
    void refresh(const wxString& status) override;
    void choose(Point point) override { board_.play(point); }
    void step(int moves) override { board_.step(moves); }
    void leave() override;

private:
    void add_buttons();
    void save();
    void fill_list();
    void select_row(std::size_t row);
    void mark_board(Scene& scene) const;

    Actions actions_;
    ReviewBoard board_;
    bool was_interrupted_ = false;
    wxButton* search_ = nullptr; // Look Deeper, or Stop.
    WrappedText* summary_ = nullptr;
    ChanceGraph* graph_ = nullptr;
    wxListBox* list_ = nullptr;
    WrappedText* status_ = nullptr;
    wxButton* back_ = nullptr;
    wxButton* forward_ = nullptr;
    wxButton* line_ = nullptr;
    wxButton* try_again_ = nullptr;
    wxButton* learn_ = nullptr;
    wxButton* save_ = nullptr;
};

} // namespace cinque::gui
