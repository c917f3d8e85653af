// The panels at which the coach judges the user's moves: Try Again, and the puzzles.
#pragma once

#include "app/gui/shell/side_panel.hpp"
#include "core/coach/exercise.hpp"
#include "core/coach/puzzle_book.hpp"

#include <wx/choice.h>

#include <functional>

namespace cinque::gui {

class ExercisePanel : public SidePanel {
public:
    [[nodiscard]] const Game& game() override { return exercise.table().game(); }
    [[nodiscard]] Table* table() override { return &exercise.table(); }
    [[nodiscard]] bool is_exercise() const override { return true; }
    void choose(Point point) override { exercise.play(point); }
    void leave() override { exercise.stop(); }

protected:
    ExercisePanel(Shell& lent, const wxString& heading);

    // `task` is said while the coach has nothing else to say.
    [[nodiscard]] View exercise_view(const std::vector<Message>& task);
    [[nodiscard]] Milliseconds reply_pause() const;

    Exercise exercise;
};

class TryAgainPanel final : public ExercisePanel {
public:
    TryAgainPanel(Shell& lent, std::function<void()> back_to_review);

    void start(const Game& game, const TurningPoint& point);

    [[nodiscard]] View view() override;
    void refresh(const wxString& status) override;

private:
    TurningPoint point_;
    WrappedText* status_;
};

class PuzzlePanel final : public ExercisePanel {
public:
    PuzzlePanel(Shell& lent, PuzzleBook& book);

    // The next one that is not solved.
    void start();

    [[nodiscard]] View view() override;
    void refresh(const wxString& status) override;
    void hint() override { exercise.request_hint(); }
    // Stepping is for the solution only.
    void step(int moves) override;

private:
    void show_puzzle(std::size_t index);
    void show_next();
    void list_puzzles();

    PuzzleBook& book_;
    std::size_t index_ = 0;
    WrappedText* progress_;
    wxChoice* puzzles_;
    WrappedText* status_ = nullptr;
    wxButton* hint_ = nullptr;
    Subscription table_events_;
};

} // namespace cinque::gui
