#include "app/gui/coach/coach.hpp"

#include "app/gui/coach/threat_marks.hpp"
#include "app/gui/widgets/controls.hpp"
#include "app/gui/widgets/words.hpp"
#include "core/coach/threat_words.hpp"
#include "core/review/saved_review.hpp"

#include <utility>

namespace cinque::gui {
namespace {

// The sides that the user is known to have played.
Student own_sides(const Session& session) {
    if (const Stone side = session.current().own_side; side != Stone::none) {
        return side == Stone::black ? Student::black : Student::white;
    }
    const bool has_both =
        session.is_played() && session.table().seats().mode() == Mode::two_players;
    return has_both ? Student::both : Student::nobody;
}

} // namespace

Coach::Coach(Shell& shell, std::function<void(const Record&)> save, MissedWin keep_as_puzzle)
    : shell_(shell), save_(std::move(save)), keep_as_puzzle_(std::move(keep_as_puzzle)),
      after_opening_(shell.executor),
      table_events_(shell.session.table().listen([this](TableEvent event) {
          if (event == TableEvent::started) {
              // Whoever opens a game then switches to the game's panel.
              after_opening_.start({}, [this] { show_saved_review(); });
          }
      })) {
    MenuCommand threats = shell.toggle(tr("Show &Threats"), &Settings::show_threats);
    threats.shortcut = "Ctrl+T";
    shell.menus.add(MenuId::view, std::move(threats));
    shell.menus.add(MenuId::coach, {tr("&Review Game"), "Ctrl+R", [this] { review(); },
                                    [this] { return can_review(); }});
    shell.stage.decorate([this](View& view) { add_advice(view); });
}

bool Coach::can_review() const {
    const Game& game = shell_.session.table().game();
    return game.is_judged() && !game.moves().empty() && !shell_.session.table().is_serious();
}

void Coach::add_advice(View& view) {
    const Table* const table = shell_.stage.activity().table();
    const Game& game = shell_.stage.activity().game();
    if (shell_.stage.shows_game() && !view.ending.empty() && can_review()) {
        view.ending_actions.push_back({tr("Review"), [this] { review(); }});
    }
    if (game.is_over() || !game.is_judged() ||
        (table != nullptr && (table->is_serious() || table->is_on_break()))) {
        return;
    }
    if (shell_.session.settings().show_threats) {
        mark_threats(game.position(), view.scene);
    }
    if (table != nullptr && table->hint()) {
        view.status = {explain_move(game.position(), *table->hint())};
    } else if (shell_.session.settings().show_threats && shell_.stage.shows_game() &&
               !table->thinking_since()) {
        view.status.push_back(describe_threats(game.position()));
    }
}

void Coach::review() {
    if (review_ == nullptr) {
        review_ =
            new ReviewPanel(shell_, {.try_again = std::bind_front(&Coach::try_again, this),
                                     .save = save_,
                                     .completed = std::bind_front(&Coach::keep_missed_wins, this)});
        shell_.stage.add(*review_);
    }
    own_sides_ = own_sides(shell_.session);
    review_->start(own_sides_ == Student::nobody ? student_of(shell_.session.tree().record().header)
                                                 : own_sides_);
    shell_.stage.switch_to(*review_);
}

void Coach::show_saved_review() {
    if (!shell_.session.is_played() && can_review() &&
        has_saved_review(shell_.session.tree().record())) {
        review();
    }
}

void Coach::keep_missed_wins(const GameReview& review) const {
    for (const Advice& advice : review.advice()) {
        if (advice.kind == AdviceKind::missed_win && plays(own_sides_, advice.side)) {
            keep_as_puzzle_(review.position(advice.index), advice.best.line,
                            advice.best.value.proven);
        }
    }
}

void Coach::try_again(const GameReview& review, std::vector<Advice> mistakes) {
    if (try_again_ == nullptr) {
        try_again_ = new TryAgainPanel(shell_, [this] {
            review_->resume();
            shell_.stage.switch_to(*review_);
        });
        shell_.stage.add(*try_again_);
    }
    try_again_->start(review, std::move(mistakes));
    shell_.stage.switch_to(*try_again_);
}

} // namespace cinque::gui
