// The review of a game: its graph, its turning points, and the win behind each.
#pragma once

#include "app/gui/coach/chance_graph.hpp"
#include "app/gui/shell/side_panel.hpp"
#include "core/coach/game_review.hpp"

#include <wx/gauge.h>
#include <wx/listbox.h>

#include <functional>

namespace cinque::gui {

class ReviewPanel final : public SidePanel {
public:
    struct Actions {
        std::function<void(const Game&, const TurningPoint&)> try_again;
        std::function<void(const Record&)> save;
    };

    ReviewPanel(Shell& lent, Actions actions);

    // Reviews the session's game.
    void start(std::function<void(const Game&, const Review&)> finished);

    [[nodiscard]] const Game& game() override { return reviewed_.shown(); }
    void step(int moves) override { reviewed_.go_by(moves); }
    void leave() override { cut_short(); }
    [[nodiscard]] View view() override;
    void refresh(const wxString& status) override;

private:
    [[nodiscard]] const TurningPoint* selected_point() const;
    void add_estimate(View& view) const;
    [[nodiscard]] bool is_running() const;
    void cut_short();
    [[nodiscard]] wxString summary() const;
    void toggle_win();
    void save();

    Actions actions_;
    SolverReview reviewed_;
    std::optional<ChanceCurve> curve_;
    Record record_;
    NodeId last_node_ = root_node;
    ChanceGraph* graph_;
    wxGauge* progress_;
    wxButton* cancel_;
    WrappedText* summary_;
    wxListBox* points_;
    WrappedText* status_ = nullptr;
    wxButton* back_ = nullptr;
    wxButton* forward_ = nullptr;
    wxButton* show_win_ = nullptr;
    wxButton* try_again_ = nullptr;
    wxButton* save_ = nullptr;
};

} // namespace cinque::gui
