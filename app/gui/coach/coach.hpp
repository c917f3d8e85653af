// The coach in the window: its commands, and its panels, each made when it is first asked for.
#pragma once

#include "app/gui/coach/review_panel.hpp"
#include "app/gui/coach/try_again_panel.hpp"
#include "core/tasks/timer.hpp"

#include <functional>
#include <vector>

namespace cinque::gui {

class Coach {
public:
    // Is given each win that the user missed: its line, and how many moves the winner needs.
    using MissedWin = std::function<void(const Position&, const std::vector<Point>&, int moves)>;

    Coach(Shell& shell, std::function<void(const Record&)> save, MissedWin keep_as_puzzle);
    Coach(const Coach&) = delete;
    Coach& operator=(const Coach&) = delete;

private:
    [[nodiscard]] bool can_review() const;
    void add_advice(View& view);
    void review();
    void show_saved_review();
    void keep_missed_wins(const GameReview& review) const;
    void try_again(const GameReview& review, std::vector<Advice> mistakes);

    Shell& shell_;
    std::function<void(const Record&)> save_;
    MissedWin keep_as_puzzle_;
    ReviewPanel* review_ = nullptr;
    TryAgainPanel* try_again_ = nullptr;
    Student own_sides_ = Student::nobody; // In the game under review.
    Timer after_opening_;
    Subscription table_events_;
};

} // namespace cinque::gui
