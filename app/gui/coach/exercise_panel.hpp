// What the puzzles and Try Again share: an exercise on the board, the verdict on a card, and the
// buttons for a hint, the solution and another try.
#pragma once

#include "app/gui/shell/side_panel.hpp"
#include "app/gui/widgets/card.hpp"
#include "core/coach/exercise.hpp"

#include <wx/statbmp.h>

#include <vector>

namespace cinque::gui {

class ExercisePanel : public SidePanel {
public:
    [[nodiscard]] const Game& game() override { return exercise.game(); }
    [[nodiscard]] View view() override;
    [[nodiscard]] bool forbids_help() const override { return true; }
    void refresh(const wxString& status) override;

    void choose(Point point) override { exercise.play(point); }
    void step(int moves) override { exercise.step(moves); }
    [[nodiscard]] bool can_undo() override { return exercise.can_take_back(); }
    void undo() override { exercise.take_back(); }
    [[nodiscard]] bool can_hint() override;
    void hint() override { exercise.request_hint(); }
    void leave() override { exercise.stop(); }

protected:
    ExercisePanel(Shell& lent, const wxString& heading);

    // Adds the task, the card and the buttons, below what the panel has so far.
    void add_exercise_controls();
    [[nodiscard]] Milliseconds pace() const;
    // Solved, or its solution shown.
    [[nodiscard]] bool is_finished() const;

    // Stands above the card throughout.
    [[nodiscard]] virtual Message task() const = 0;
    // For the card, until there is a hint or a verdict.
    [[nodiscard]] virtual std::vector<Message> introduction() const { return {}; }
    // Follows the verdict once the exercise is finished.
    [[nodiscard]] virtual std::vector<Message> conclusion() const { return {}; }
    // What it costs to see a move of the solution. Empty if it is free.
    [[nodiscard]] virtual Message cost_of_looking() const { return {}; }
    // The button that leads on.
    [[nodiscard]] virtual wxString next_label() const = 0;
    virtual void next() = 0;

    Exercise exercise;

private:
    void show_card(const wxString& status);

    WrappedText* task_ = nullptr;
    Card* card_ = nullptr;
    wxStaticBitmap* symbol_ = nullptr;
    wxStaticText* title_ = nullptr;
    WrappedText* status_ = nullptr;
    wxButton* help_ = nullptr; // A hint, or another try.
    wxButton* solution_ = nullptr;
    // The same command: plain until the exercise is finished, and then suggested.
    wxButton* skip_ = nullptr;
    wxButton* next_ = nullptr;
    Subscription exercise_changes_;
};

} // namespace cinque::gui
