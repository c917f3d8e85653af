#include "app/gui/coach/try_again_panel.hpp"

#include "app/gui/widgets/controls.hpp"
#include "app/gui/widgets/words.hpp"
#include "core/review/review_board.hpp"
#include "core/review/review_words.hpp"

#include <wx/sizer.h>

#include <utility>

namespace cinque::gui {

TryAgainPanel::TryAgainPanel(Shell& lent, std::function<void()> back_to_review)
    : ExercisePanel(lent, tr("Try Again")), back_to_review_(std::move(back_to_review)) {
    add_exercise_controls();
    GetSizer()->AddStretchSpacer();
    back_ = button(this, tr("Back to the Review"), back_to_review_);
    add(back_);
}

void TryAgainPanel::start(GameReview review, std::vector<Advice> mistakes) {
    review_ = std::move(review);
    mistakes_ = std::move(mistakes);
    current_ = 0;
    ask();
}

void TryAgainPanel::ask() {
    exercise.start(challenge_for(review_, mistakes_[current_]), pace());
}

void TryAgainPanel::refresh(const wxString& status) {
    ExercisePanel::refresh(status);
    back_->Show(!is_last()); // There the button that leads on does the same.
    Layout();
}

Message TryAgainPanel::task() const {
    return ask_for_better(mistakes_[current_]);
}

std::vector<Message> TryAgainPanel::introduction() const {
    const std::size_t move = review_.number_of(mistakes_[current_]);
    return {mistakes_.size() == 1 ? message("This is move {0} of the game.", move)
                                  : message("Mistake {0} of {1}, at move {2} of the game.",
                                            current_ + 1, mistakes_.size(), move)};
}

std::vector<Message> TryAgainPanel::conclusion() const {
    return {explain_harm(review_, mistakes_[current_])};
}

wxString TryAgainPanel::next_label() const {
    return is_last() ? tr("Back to the Review") : tr("Next Mistake");
}

void TryAgainPanel::next() {
    if (is_last()) {
        back_to_review_();
    } else {
        ++current_;
        ask();
    }
}

} // namespace cinque::gui
