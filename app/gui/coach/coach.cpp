#include "app/gui/coach/coach.hpp"

#include "app/gui/coach/threat_marks.hpp"
#include "app/gui/widgets/controls.hpp"
#include "app/gui/widgets/words.hpp"
#include "core/coach/threat_words.hpp"

#include <utility>

namespace cinque::gui {
namespace {

// The sides that the user played.
std::vector<Stone> own_sides(Session& session) {
    if (session.current().own_side != Stone::none) {
        return {session.current().own_side};
    }
    const bool has_both =
        session.is_played() && session.table().seats().mode() == Mode::two_players;
    return has_both ? std::vector{Stone::black, Stone::white} : std::vector<Stone>();
}

} // namespace

Coach::Coach(Shell& shell, std::function<void(const Record&)> save)
    : shell_(shell), save_(std::move(save)) {
    MenuCommand threats = shell.toggle(tr("Show &Threats"), &Settings::show_threats);
    threats.shortcut = "Ctrl+T";
    shell.menus.add(MenuId::view, std::move(threats));
    shell.menus.add(MenuId::coach, {tr("&Review Game"), "Ctrl+R", [this] { review(); },
                                    [this] { return can_review(); }});
    shell.menus.add(MenuId::coach, {tr("&Puzzles"), "Ctrl+U", [this] { show_puzzles(); }});
    shell.menus.add(MenuId::coach, {tr("Re&set Puzzles…"), {}, [this] { reset_puzzles(); }});
    shell.stage.decorate([this](View& view) { add_advice(view); });
}

bool Coach::can_review() const {
    const Game& game = shell_.session.table().game();
    return game.is_judged() && !game.moves().empty();
}

void Coach::add_advice(View& view) {
    const Table* const table = shell_.stage.activity().table();
    const Game& game = shell_.stage.activity().game();
    if (shell_.stage.shows_game() && !view.ending.empty() && can_review()) {
        view.ending_actions.push_back({tr("Review"), [this] { review(); }});
    }
    if (game.is_over() || !game.is_judged()) {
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
        review_ = new ReviewPanel(shell_, {[this](const Game& game, const TurningPoint& point) {
                                               try_again(game, point);
                                           },
                                           save_});
        shell_.stage.add(*review_);
    }
    review_->start(
        [this, sides = own_sides(shell_.session)](const Game& game, const Review& found) {
            for (const Stone side : sides) {
                book().add_missed_wins(game, found, side);
            }
        });
    shell_.stage.switch_to(*review_);
}

void Coach::try_again(const Game& game, const TurningPoint& point) {
    if (try_again_ == nullptr) {
        try_again_ = new TryAgainPanel(shell_, [this] { shell_.stage.switch_to(*review_); });
        shell_.stage.add(*try_again_);
    }
    try_again_->start(game, point);
    shell_.stage.switch_to(*try_again_);
}

void Coach::show_puzzles() {
    if (puzzles_ == nullptr) {
        puzzles_ = new PuzzlePanel(shell_, book());
        shell_.stage.add(*puzzles_);
    }
    puzzles_->start();
    shell_.stage.switch_to(*puzzles_);
}

void Coach::reset_puzzles() {
    if (confirm(&shell_.frame, tr("Start the puzzles afresh?"), tr("None will count as solved."),
                tr("Reset Puzzles"))) {
        book().reset_progress();
        shell_.stage.refresh();
    }
}

PuzzleBook& Coach::book() {
    if (!book_) {
        if (const std::optional<Message> problem = book_.emplace().problem()) {
            shell_.stage.notify(*problem);
        }
    }
    return *book_;
}

} // namespace cinque::gui
