// The puzzles' side panel.
#pragma once

#include "app/gui/coach/exercise_panel.hpp"
#include "app/gui/widgets/menu_button.hpp"
#include "core/puzzles/puzzle_trainer.hpp"

#include <vector>

namespace cinque::gui {

// By the user's own calendar.
Day local_today();

class PuzzlePanel final : public ExercisePanel {
public:
    PuzzlePanel(Shell& lent, PuzzleBook& book);

    void resume();
    void set_daily();
    void reset_progress() { trainer_.reset_progress(); }

    void refresh(const wxString& status) override;

private:
    [[nodiscard]] Message task() const override;
    [[nodiscard]] std::vector<Message> introduction() const override;
    [[nodiscard]] std::vector<Message> conclusion() const override;
    [[nodiscard]] Message cost_of_looking() const override;
    [[nodiscard]] wxString next_label() const override;
    void next() override { trainer_.set_next(); }

    [[nodiscard]] std::vector<MenuEntry> filter_entries();

    PuzzleBook& book_;
    PuzzleTrainer trainer_;
    MenuButton* filter_;
    FlatButton* progress_ = nullptr;
    Subscription results_;
};

} // namespace cinque::gui
