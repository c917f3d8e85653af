// Second tries at the mistakes of a reviewed game: at one, or at each in turn. It asks first, and
// gives the review's advice once the move is found or shown.
#pragma once

#include "app/gui/coach/exercise_panel.hpp"
#include "core/review/game_review.hpp"

#include <cstddef>
#include <functional>
#include <vector>

namespace cinque::gui {

class TryAgainPanel final : public ExercisePanel {
public:
    TryAgainPanel(Shell& lent, std::function<void()> back_to_review);

    // `mistakes` is not empty.
    void start(GameReview review, std::vector<Advice> mistakes);
    void refresh(const wxString& status) override;

private:
    [[nodiscard]] Message task() const override;
    [[nodiscard]] std::vector<Message> introduction() const override;
    [[nodiscard]] std::vector<Message> conclusion() const override;
    [[nodiscard]] wxString next_label() const override;
    void next() override;
    void ask();
    [[nodiscard]] bool is_last() const { return current_ + 1 == mistakes_.size(); }

    std::function<void()> back_to_review_;
    GameReview review_;
    std::vector<Advice> mistakes_;
    std::size_t current_ = 0;
    wxButton* back_ = nullptr;
};

} // namespace cinque::gui
