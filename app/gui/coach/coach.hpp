// The coach in the window: its commands, and its panels, each made when it is first asked for.
#pragma once

#include "app/gui/coach/exercise_panels.hpp"
#include "app/gui/coach/review_panel.hpp"

#include <functional>
#include <optional>

namespace cinque::gui {

class Coach {
public:
    Coach(Shell& shell, std::function<void(const Record&)> save);
    Coach(const Coach&) = delete;
    Coach& operator=(const Coach&) = delete;

private:
    [[nodiscard]] bool can_review() const;
    void add_advice(View& view);
    void review();
    void try_again(const Game& game, const TurningPoint& point);
    void show_puzzles();
    void reset_puzzles();
    PuzzleBook& book();

    Shell& shell_;
    std::function<void(const Record&)> save_;
    std::optional<PuzzleBook> book_;
    ReviewPanel* review_ = nullptr;
    TryAgainPanel* try_again_ = nullptr;
    PuzzlePanel* puzzles_ = nullptr;
};

} // namespace cinque::gui
