#include "app/gui/coach/try_again_panel.hpp"

#include "app/gui/widgets/words.hpp"

#include <wx/sizer.h>

#include <utility>

namespace cinque::gui {

TryAgainPanel::TryAgainPanel(Shell& lent, std::function<void()> back_to_review)
    : ExercisePanel(lent, tr("Try Again")), back_to_review_(std::move(back_to_review)) {
    add_exercise_controls();
    GetSizer()->AddStretchSpacer();
    add(way_back());
}

void TryAgainPanel::start(Game game, const TurningPoint& point) {
    game.go_to(point.index);
    const Value played =
        point.mistake == Mistake::allowed_win ? Value::loss_in(point.win.moves) : Value();
    exercise.start({game.position(), Goal::improve, {point.better}, point.played.point, played},
                   pace());
}

Message TryAgainPanel::task() const {
    const Challenge& challenge = exercise.challenge();
    return message("Find a better move for {0} than {1}.", challenge.position.to_move(),
                   *challenge.played);
}

wxString TryAgainPanel::next_label() const {
    return tr("Back to the Review");
}

} // namespace cinque::gui
