// A second try at a turning point of the reviewed game.
#pragma once

#include "app/gui/coach/exercise_panel.hpp"
#include "core/coach/review.hpp"

#include <functional>

namespace cinque::gui {

class TryAgainPanel final : public ExercisePanel {
public:
    TryAgainPanel(Shell& lent, std::function<void()> back_to_review);

    void start(Game game, const TurningPoint& point);

private:
    [[nodiscard]] Message task() const override;
    [[nodiscard]] wxString next_label() const override;
    void next() override { back_to_review_(); }

    std::function<void()> back_to_review_;
};

} // namespace cinque::gui
