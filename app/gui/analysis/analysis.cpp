#include "app/gui/analysis/analysis.hpp"

#include "app/gui/analysis/line_marks.hpp"
#include "app/gui/widgets/words.hpp"
#include "core/analysis/chance_words.hpp"
#include "core/play/status.hpp"

#include <thread>

namespace cinque::gui {

Analysis::Analysis(Shell& shell) : shell_(shell) {
    shell.menus.separate(MenuId::coach);
    shell.menus.add(MenuId::coach, {.label = tr("&Analysis"),
                                    .shortcut = "Ctrl+Shift+A",
                                    .run = [this] { analyst_ ? close() : open(); },
                                    .checked = [this] { return analyst_.has_value(); }});
    shell.menus.add(MenuId::coach, {tr("Set &Up Position"), "Ctrl+B", [this] { set_up(); }});
    // Before each drawing, so that the lines of one position never meet the stones of another.
    shell.stage.decorate([this](View&) { follow_board(); });
    shell.stage.set_overlay([this](Scene& scene, std::optional<Point> pointed) {
        if (analyst_ && analyst_->position()) {
            mark_lines(scene, analyst_->lines(), analyst_->position()->to_move(),
                       pointed ? pointed : pane_->pointed_move());
        }
    });
}

void Analysis::reload() {
    if (analyst_) {
        open();
    }
}

void Analysis::open() {
    if (pane_ == nullptr) {
        pane_ = new AnalysisPane(
            shell_, {.choose_player = [this](const std::string& spec) { choose_player(spec); },
                     .close = [this] { close(); }});
    }
    const auto resolve = [this](const std::string& spec) { return shell_.roster.resolve(spec); };
    const auto cores = static_cast<int>(std::thread::hardware_concurrency());
    analyst_.emplace(shell_.executor, shell_.roster.factory(),
                     analyst_seat(shell_.session.settings().analyst, resolve, cores), [this] {
                         show_news();
                         shell_.stage.redraw();
                     });
    shell_.stage.show_pane(pane_);
}

void Analysis::close() {
    analyst_.reset();
    shell_.stage.show_pane(nullptr);
}

void Analysis::choose_player(const std::string& spec) {
    shell_.session.change_settings([&spec](Settings& all) { all.analyst = spec; });
    open();
}

void Analysis::set_up() {
    if (set_up_ == nullptr) {
        set_up_ = new SetUpPanel(shell_);
        shell_.stage.add(*set_up_);
    }
    set_up_->start(shell_.stage.activity().table().game().position());
    shell_.stage.switch_to(*set_up_);
}

void Analysis::follow_board() {
    if (analyst_) {
        const Position& position = shell_.stage.activity().table().game().position();
        analyst_->follow(reason_to_rest().empty() ? std::optional(position) : std::nullopt);
        show_news();
    }
}

void Analysis::show_news() {
    pane_->show(analyst_->player(), shell_.stage.words(verdict()), analyst_->lines());
}

Message Analysis::reason_to_rest() const {
    const Table& table = shell_.stage.activity().table();
    if (table.game().is_over()) {
        return message("The game is over. Step back to analyse it.");
    }
    if (!table.game().is_judged()) {
        return message("Games of other rules are not analysed.");
    }
    if (shell_.stage.activity().is_exercise()) {
        return message("The analysis rests while you look for the move.");
    }
    // It would take cores from a player that is on the clock.
    if (table.thinking_since() && table.seat_to_move().has_clock()) {
        return message("The analysis rests while {0} thinks.",
                       player_name(*table.seat_to_move().player));
    }
    return {};
}

std::vector<Message> Analysis::verdict() const {
    if (!analyst_->position()) {
        return {reason_to_rest()};
    }
    if (analyst_->fault()) {
        return {analyst_->fault()->reason};
    }
    if (analyst_->lines().empty()) {
        return {message("{0} is thinking…", player_name(analyst_->player()))};
    }
    const Report& best = analyst_->lines().front();
    std::vector sentences{describe_best_line(best, analyst_->position()->to_move())};
    if (best.proven == 0 && best.depth > 0) {
        sentences.push_back(message("Depth {0}.", best.depth));
    }
    return sentences;
}

} // namespace cinque::gui
