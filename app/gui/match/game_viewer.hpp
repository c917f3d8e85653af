// One game of a match, live or replayed: the board, what each player thinks, and their opinions.
#pragma once

#include "app/gui/board/board_view.hpp"
#include "app/gui/thinking/opinion_graph.hpp"
#include "app/gui/thinking/thought_view.hpp"
#include "app/gui/widgets/card.hpp"
#include "core/arena/match_feed.hpp"

#include <wx/button.h>
#include <wx/panel.h>
#include <wx/slider.h>

#include <array>
#include <optional>

namespace cinque::gui {

class GameViewer : public wxPanel {
public:
    GameViewer(wxWindow* parent, const Theme& theme, MatchTerms terms);

    // It shows unless the user is looking at another game or an earlier move.
    void show_live(const std::optional<LiveGame>& live, bool is_playing);
    void follow_live() { follows_live_ = true; }
    void replay(PlayedGame game);

private:
    struct PlayerCard {
        Card* card = nullptr;
        WrappedText* name = nullptr;
        ThoughtView* thought = nullptr;
    };

    PlayerCard make_card(Stone side);
    void go_to(std::size_t cursor);
    void draw();
    void draw_card(Stone side, const ScheduledGame& scheduled);
    [[nodiscard]] Message latest_turn_of(std::size_t entrant) const;

    MatchTerms terms_;
    Schedule schedule_;
    LiveGame shown_;         // Numbered 0 before the first.
    std::size_t cursor_ = 0; // The moves on the board.
    bool follows_live_ = true;
    bool is_playing_ = false;

    WrappedText* caption_;
    BoardView* board_;
    std::array<PlayerCard, 2> cards_;
    OpinionGraph* graph_;
    wxSlider* slider_;
    wxButton* live_;
};

} // namespace cinque::gui
