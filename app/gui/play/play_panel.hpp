// The game: the activity that the window opens with.
#pragma once

#include "app/gui/play/choice_buttons.hpp"
#include "app/gui/play/move_list.hpp"
#include "app/gui/play/player_card.hpp"
#include "app/gui/shell/shell.hpp"
#include "app/gui/thinking/opinion_graph.hpp"

#include <wx/slider.h>

#include <array>
#include <functional>
#include <vector>

namespace cinque::gui {

class PlayPanel final : public Activity {
public:
    PlayPanel(Shell& shell, const std::function<void()>& manage_players);

    [[nodiscard]] const Game& game() override { return shell_.session.tree().game(); }
    [[nodiscard]] Table* table() override { return &shell_.session.table(); }
    [[nodiscard]] View view() override;
    [[nodiscard]] bool forbids_help() const override;
    void refresh(const wxString& status) override;
    void choose(Point point) override;
    void step(int moves) override;
    bool take_key(int key) override;
    void leave() override;

    void offer_players(Stone side);

private:
    [[nodiscard]] std::vector<Variation> shown_variations() const;
    void add_ending(View& view);
    void lay_out();
    void refresh_heading();
    void refresh_moves();
    void refresh_set_up();
    // These make their controls when first needed, because every control adds to the start.
    void refresh_buttons();
    void refresh_choices();
    void refresh_pace();
    void refresh_comment();
    void refresh_opinions();

    Shell& shell_;
    MenuButton* mode_;
    Label* draws_;
    std::array<PlayerCard*, 2> cards_;
    WrappedText* status_;
    MoveList* moves_;
    wxButton* undo_;
    wxButton* redo_;
    wxButton* hint_;
    MenuButton* set_up_;
    wxButton* pause_ = nullptr;
    wxButton* step_ = nullptr;
    wxButton* draw_ = nullptr;
    wxButton* resign_ = nullptr;
    ChoiceButtons* choices_ = nullptr;
    WrappedText* choices_made_ = nullptr;
    wxSlider* speed_ = nullptr;
    wxTextCtrl* comment_ = nullptr;
    OpinionGraph* opinions_ = nullptr;
    bool has_room_ = false; // For the thoughts in the cards, and the graph.
    wxSizer* middle_ = nullptr;
    wxSizer* buttons_ = nullptr;
    wxSizer* speed_row_ = nullptr;
};

// What Pause and Step do, for their buttons and their menu items.
[[nodiscard]] bool is_held(const Table& table);
[[nodiscard]] bool can_pause(const Table& table);
void toggle_pause(Table& table);
[[nodiscard]] bool can_step(const Table& table);

} // namespace cinque::gui
