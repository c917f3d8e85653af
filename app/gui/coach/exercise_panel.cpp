#include "app/gui/coach/exercise_panel.hpp"

#include "app/gui/board/stone_icon.hpp"
#include "app/gui/widgets/controls.hpp"
#include "app/gui/widgets/label.hpp"
#include "app/gui/widgets/symbols.hpp"
#include "app/gui/widgets/words.hpp"

#include <wx/sizer.h>

#include <optional>

namespace cinque::gui {
namespace {

constexpr int verdict_symbol_side = 20;

struct VerdictLook {
    Message title;
    Tone tone;
    std::optional<Symbol> symbol{}; // Without one, the user's stone.
};

VerdictLook verdict_look(const Exercise& exercise) {
    const ExerciseState state = exercise.state();
    const std::optional<Attempt>& verdict = exercise.verdict();
    if (state == ExerciseState::shown) {
        return {message("The solution"), Tone::even, Symbol::bulb};
    }
    if (state == ExerciseState::solved) {
        return exercise.help().solution_seen
                   ? VerdictLook{message("Finished with help"), Tone::even, Symbol::bulb}
                   : VerdictLook{message("Solved!"), Tone::good, Symbol::cup};
    }
    if (state == ExerciseState::stopped) {
        return verdict->success == Success::no
                   ? VerdictLook{message("Not this move"), Tone::bad, Symbol::cross}
                   : VerdictLook{message("Look for another move"), Tone::even, Symbol::equals};
    }
    if (exercise.hint()) {
        return {message("Hint"), Tone::lit, Symbol::bulb};
    }
    if (verdict) {
        return {message("Right. Keep going"), Tone::good, Symbol::tick};
    }
    return {state == ExerciseState::judging ? message("Checking your move…") : message("Your move"),
            Tone::plain};
}

void mark_exercise(const Exercise& exercise, Scene& scene) {
    const Game& game = exercise.game();
    const Challenge& challenge = exercise.challenge();
    if (!game.can_undo()) {
        // The position's stones are set up, so the game knows of no last move.
        for (const Move& move : challenge.position.stones()) {
            if (move.stone != game.to_move()) {
                scene.last_move = move.point;
            }
        }
        if (challenge.played) {
            scene.marks.push_back({*challenge.played, Shape::cross, Ink::danger});
        }
    }
    if (const std::optional<ExerciseHint>& hint = exercise.hint()) {
        for (const Point stone : hint->stones) {
            scene.marks.push_back({stone, Shape::corners, Ink::hint});
        }
        if (hint->move) {
            scene.marks.push_back({*hint->move, Shape::ring, Ink::hint});
        }
    } else if (exercise.verdict() && exercise.judged_move() < game.cursor() &&
               exercise.verdict()->success != Success::not_proven) {
        const Point move = game.moves()[exercise.judged_move()];
        if (exercise.verdict()->success == Success::no) {
            scene.marks.push_back({move, Shape::solid_badge, Ink::danger, "?"});
        } else if (!game.is_over()) {
            scene.marks.push_back({move, Shape::corners, Ink::hint});
        }
    }
}

} // namespace

ExercisePanel::ExercisePanel(Shell& lent, const wxString& heading)
    : SidePanel(lent, heading), exercise(lent.executor, lent.judge),
      exercise_changes_(exercise.listen([this] { refresh_if_shown(); })) {}

void ExercisePanel::add_exercise_controls() {
    task_ = new WrappedText(this, {}, 2);
    task_->SetName("task");
    apply_style(*task_, TextStyle::strong);
    add(task_);

    card_ = new Card(this);
    symbol_ = new wxStaticBitmap(
        card_, wxID_ANY, symbol_bitmap(Symbol::flag, card_->tone_colour(), verdict_symbol_side));
    title_ = new Label(card_, {}, TextStyle::heading);
    title_->SetName("verdict");
    status_ = new WrappedText(card_, {}, 5);
    status_->SetName("status");
    const int margin = FromDIP(10);
    auto* top = new wxBoxSizer(wxHORIZONTAL);
    top->Add(symbol_, wxSizerFlags().CentreVertical().Border(wxRIGHT, FromDIP(6)));
    top->Add(title_, wxSizerFlags(1).CentreVertical());
    card_->SetSizer(new wxBoxSizer(wxVERTICAL));
    card_->GetSizer()->Add(top, wxSizerFlags().Expand().Border(wxLEFT | wxRIGHT | wxTOP, margin));
    card_->GetSizer()->AddSpacer(FromDIP(4));
    card_->GetSizer()->Add(status_,
                           wxSizerFlags().Expand().Border(wxLEFT | wxRIGHT | wxBOTTOM, margin));
    add(card_);

    help_ = button(this, tr("Hint"), [this] {
        if (is_finished()) {
            exercise.restart();
        } else if (exercise.state() == ExerciseState::stopped) {
            exercise.take_back();
        } else {
            exercise.request_hint();
        }
    });
    solution_ = button(this, tr("Solution"), [this] { exercise.show_solution(); });
    add_row({help_, solution_});
    add(skip_ = button(this, {}, [this] { next(); }));
    add(next_ = button(this, {}, [this] { next(); }));
    suggest(*next_);
}

Milliseconds ExercisePanel::pace() const {
    return Milliseconds(shell.session.settings().setup.reply_pause_ms);
}

bool ExercisePanel::is_finished() const {
    return exercise.state() == ExerciseState::solved || exercise.state() == ExerciseState::shown;
}

bool ExercisePanel::can_hint() {
    return !is_finished() && exercise.state() != ExerciseState::judging &&
           !(exercise.hint() && exercise.hint()->move);
}

View ExercisePanel::view() {
    // Numbers make a line that the user did not play easy to follow.
    const bool numbers = exercise.can_step() || shell.session.settings().move_numbers;
    View view{.scene = scene_of(exercise.game(), numbers), .wheel_steps = exercise.can_step()};
    mark_exercise(exercise, view.scene);
    if (exercise.state() == ExerciseState::asking) {
        view.placing = exercise.game().to_move();
    }
    if (exercise.hint()) {
        view.status = {exercise.hint()->sentence};
        if (const Message cost = cost_of_looking(); !cost.empty() && !exercise.hint()->move) {
            view.status.push_back(cost);
        }
    } else if (exercise.verdict()) {
        view.status = {exercise.verdict()->sentence};
    } else if (exercise.state() == ExerciseState::asking) {
        view.status = introduction();
    }
    if (is_finished()) {
        const std::vector<Message> more = conclusion();
        view.status.insert(view.status.end(), more.begin(), more.end());
    }
    return view;
}

void ExercisePanel::refresh(const wxString& status) {
    task_->set_text(shell.stage.words(task()));
    show_card(status);
    const bool is_stopped = exercise.state() == ExerciseState::stopped;
    if (is_finished() || is_stopped) {
        set_label(*help_, is_stopped ? tr("Take Back") : tr("Start Over"));
    } else {
        set_label(*help_, exercise.hint() ? tr("Show the Move") : tr("Hint"));
    }
    help_->Enable(is_finished() || can_hint() || exercise.state() == ExerciseState::judging);
    solution_->Enable(!is_finished());
    if (const wxString cost = tr(cost_of_looking()); cost != solution_->GetToolTipText()) {
        solution_->SetToolTip(cost);
    }
    set_label(*(is_finished() ? next_ : skip_), next_label());
    next_->Show(is_finished());
    skip_->Show(!is_finished());
    Layout();
}

void ExercisePanel::show_card(const wxString& status) {
    const VerdictLook look = verdict_look(exercise);
    card_->set_tone(look.tone);
    symbol_->SetBitmap(
        look.symbol ? symbol_bitmap(*look.symbol, card_->tone_colour(), verdict_symbol_side)
                    : stone_icon(shell.stage.theme(), exercise.challenge().position.to_move(),
                                 verdict_symbol_side));
    set_label(*title_, tr(look.title));
    status_->set_text(status);
}

} // namespace cinque::gui
