#include "app/gui/coach/exercise_panels.hpp"

#include "app/gui/widgets/controls.hpp"
#include "app/gui/widgets/words.hpp"
#include "core/game/notation.hpp"
#include "core/play/status.hpp"

#include <wx/sizer.h>

#include <utility>

namespace cinque::gui {

ExercisePanel::ExercisePanel(Shell& lent, const wxString& heading)
    : SidePanel(lent, heading),
      exercise(lent.executor, lent.players.factory(), *lent.players.resolve(adviser_spec),
               [this] { refresh_if_shown(); }) {}

View ExercisePanel::exercise_view(const std::vector<Message>& task) {
    View view =
        view_of(*table(), exercise.shows_solution() || shell.session.settings().move_numbers);
    view.placing = exercise.awaits_move() ? view.placing : Stone::none;
    if (exercise.is_judging()) {
        view.status = {message("Checking your move…")};
    } else if (exercise.verdict()) {
        view.status = {exercise.verdict()->sentence};
    } else if (!task.empty()) {
        view.status = task;
    }
    return view;
}

Milliseconds ExercisePanel::reply_pause() const {
    return Milliseconds(shell.session.settings().setup.reply_pause_ms);
}

TryAgainPanel::TryAgainPanel(Shell& lent, std::function<void()> back_to_review)
    : ExercisePanel(lent, tr("Try Again")), status_(add_status()) {
    add_row({button(this, tr("Start Over"), [this] { exercise.restart(); }),
             button(this, tr("Hint"), [this] { hint(); })});
    GetSizer()->AddStretchSpacer();
    add(button(this, tr("Back to the Review"), std::move(back_to_review)));
    add(way_back());
}

void TryAgainPanel::start(const Game& game, const TurningPoint& point) {
    point_ = point;
    exercise.start(game, point, reply_pause());
}

View TryAgainPanel::view() {
    const Game& game = table()->game();
    if (game.can_undo()) {
        View view = exercise_view({});
        view.ending =
            game.is_over() ? result_sentence({game.result()}, table()->seats()) : Message();
        return view;
    }
    View view = exercise_view({message("Find a better move for {0} than {1}.", point_.played.stone,
                                       point_.played.point)});
    view.scene.marks.push_back({point_.played.point, Shape::cross, Ink::danger});
    return view;
}

void TryAgainPanel::refresh(const wxString& status) {
    status_->set_text(status);
}

PuzzlePanel::PuzzlePanel(Shell& lent, PuzzleBook& book)
    : ExercisePanel(lent, tr("Puzzles")), book_(book), progress_(new WrappedText(this)),
      puzzles_(choice(this, tr("Puzzle"), [this](std::size_t index) { show_puzzle(index); })) {
    progress_->SetName("progress");
    puzzles_->SetMinSize({FromDIP(100), wxDefaultCoord});
    add(progress_);
    add(puzzles_);
    status_ = add_status();
    add_row({button(this, tr("Start Over"), [this] { exercise.restart(); }),
             hint_ = button(this, tr("Hint"), [this] { hint(); })});
    add_row({button(this, tr("Solution"), [this] { exercise.show_solution(); }),
             button(this, tr("Next"), [this] { show_next(); })});
    GetSizer()->AddStretchSpacer();
    add(way_back());
    table_events_ = table()->listen([this](TableEvent) {
        if (exercise.is_solved() && !book_.is_solved(index_)) {
            book_.mark_solved(index_);
            refresh_if_shown();
        }
    });
}

void PuzzlePanel::start() {
    show_puzzle(book_.next_unsolved(index_).value_or(index_));
}

View PuzzlePanel::view() {
    const Puzzle& puzzle = book_.puzzles().at(index_);
    const Message task = exercise.shows_solution()
                             ? message("This is one way to win, against the longest defence.")
                             : puzzle_task(puzzle);
    View view = exercise_view({task, message("The rule: {0}.", rule_name(puzzle.position.rule()))});
    view.wheel_steps = exercise.shows_solution();
    if (const std::optional<Point> point = exercise.hint()) {
        view.scene.marks.push_back({*point, Shape::ring, Ink::hint});
        view.status = {task, message("Try {0}.", *point)};
    }
    if (exercise.is_solved()) {
        view.ending = message("Solved.");
        view.ending_actions = {{tr("Next Puzzle"), [this] { show_next(); }}};
    } else if (exercise.verdict() && exercise.verdict()->success != Success::yes) {
        view.ending = message("Not solved yet.");
        view.ending_actions = {{tr("Take Back"), [this] { table()->undo(); }}};
    }
    return view;
}

void PuzzlePanel::refresh(const wxString& status) {
    progress_->set_text(tr("Solved: {0} of {1}", book_.solved_count(), book_.puzzles().size()));
    list_puzzles();
    status_->set_text(status);
    hint_->Enable(exercise.awaits_move());
}

void PuzzlePanel::step(int moves) {
    if (exercise.shows_solution()) {
        table()->go_by(moves);
    }
}

void PuzzlePanel::show_puzzle(std::size_t index) {
    index_ = index;
    exercise.start(book_.puzzles().at(index), reply_pause());
}

void PuzzlePanel::show_next() {
    const std::size_t next = (index_ + 1) % book_.puzzles().size();
    show_puzzle(book_.next_unsolved(next).value_or(next));
}

void PuzzlePanel::list_puzzles() {
    std::vector<wxString> rows;
    for (const Puzzle& puzzle : book_.puzzles()) {
        const std::size_t number = rows.size() + 1;
        const wxString row = puzzle.missed
                                 ? tr("{0}. Win in {1}, from your game", number, puzzle.moves)
                                 : tr("{0}. Win in {1}", number, puzzle.moves);
        rows.push_back(book_.is_solved(rows.size()) ? tr("{0} (solved)", from_wx(row)) : row);
    }
    set_items(*puzzles_, rows, index_);
}

} // namespace cinque::gui
