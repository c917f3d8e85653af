#include "app/gui/lesson/lesson_panel.hpp"

#include "app/gui/coach/exercise_panel.hpp"
#include "app/gui/widgets/words.hpp"
#include "core/coach/lesson.hpp"
#include "core/coach/threat_words.hpp"
#include "core/play/perfect_seat.hpp"

#include <wx/sizer.h>

#include <memory>
#include <vector>

namespace cinque::gui {
namespace {

class LessonPanel final : public ExercisePanel {
public:
    LessonPanel(Shell& lent, std::uint64_t seed)
        : ExercisePanel(lent, tr("Learn the Win")), random_(seed) {
        add_exercise_controls();
        GetSizer()->AddStretchSpacer();
        add(way_back());
    }

    // A lesson that was left half way goes on.
    void start() {
        if (!exercise.game().can_undo() || is_finished()) {
            next();
        }
    }

    // A solution is long here, so the card explains whichever of its moves is on the board.
    View view() override {
        View shown = ExercisePanel::view();
        if (Game before = exercise.game();
            exercise.state() == ExerciseState::shown && before.can_undo()) {
            before.go_to((before.cursor() - 1) / 2 * 2);
            shown.status = {explain_move(before.position(), before.moves()[before.cursor()]),
                            message("Page Up and Page Down step through the moves.")};
        }
        return shown;
    }

private:
    [[nodiscard]] Message task() const override {
        return message("Play {0}, and win against the toughest defence.", Stone::black);
    }

    [[nodiscard]] std::vector<Message> introduction() const override {
        if (exercise.game().can_undo()) {
            return {message("You are on a proven path. Hint shows how it goes on.")};
        }
        return {message("{0} is proven to win on this board. After each move you learn whether you "
                        "are still on a proven path, and Hint shows one.",
                        Stone::black)};
    }

    [[nodiscard]] wxString next_label() const override { return tr("New Lesson"); }

    void next() override {
        exercise.start(Lesson::challenge(), pace(),
                       std::make_shared<Lesson>(proof_, shell.judge, random_.next()));
    }

    Random random_;
    std::shared_ptr<Proof> proof_ = std::make_shared<Proof>();
};

} // namespace

void add_lesson(Shell& shell, std::uint64_t seed) {
    const auto show =
        add_panel<LessonPanel>(shell, MenuId::coach, tr("Learn the &Win"), "Ctrl+Shift+L", seed);
    shell.stage.decorate([&shell, show](View& view) {
        const Table& table = shell.session.table();
        if (shell.stage.shows_game() && !view.ending.empty() && is_proven_game(table) &&
            table.seats().mode() == Mode::against_computer) {
            view.ending_actions.insert(view.ending_actions.begin(), {tr("Learn the Win"), show});
        }
    });
}

} // namespace cinque::gui
