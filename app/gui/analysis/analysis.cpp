#include "app/gui/analysis/analysis.hpp"

#include "app/gui/analysis/line_marks.hpp"
#include "app/gui/widgets/words.hpp"
#include "core/analysis/analysis_status.hpp"

#include <functional>
#include <thread>

namespace cinque::gui {

Analysis::Analysis(Shell& shell) : shell_(shell) {
    shell.menus.separate(MenuId::coach);
    shell.menus.add(MenuId::coach, {.label = tr("&Analysis"),
                                    .shortcut = "Ctrl+Shift+A",
                                    .run = [this] { analyst_ ? close() : open(); },
                                    .checked = [this] { return analyst_.has_value(); }});
    // Before each drawing, so that the lines of one position never meet the stones of another.
    shell.stage.decorate([this](View&) { follow_board(); });
}

// The pane calls back, so it must not wait for the stage to destroy it.
Analysis::~Analysis() {
    shell_.stage.set_overlay({});
    delete pane_;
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
    const auto cores = static_cast<int>(std::thread::hardware_concurrency());
    const Seat seat =
        analyst_seat(shell_.session.settings().analyst, shell_.players.resolver(), cores);
    is_loading_ = seat.is_loading;
    analyst_.emplace(shell_.executor, shell_.players.factory(), seat, [this] {
        show_news();
        shell_.stage.redraw();
    });
    analyst_->share_with(shell_.judge);
    shell_.stage.set_overlay(std::bind_front(&Analysis::draw_lines, this));
    shell_.stage.show_pane(pane_);
}

void Analysis::close() {
    shell_.stage.set_overlay({});
    analyst_.reset();
    shell_.stage.show_pane(nullptr);
}

void Analysis::choose_player(const std::string& spec) {
    shell_.session.change_settings([&spec](Settings& all) { all.analyst = spec; });
    open();
}

void Analysis::follow_board() {
    if (analyst_) {
        Activity& activity = shell_.stage.activity();
        rest_ = reason_to_rest(activity.game(), activity.is_exercise(), shell_.session.table());
        analyst_->follow(rest_.empty() ? std::optional(activity.game().position()) : std::nullopt);
        show_news();
    }
}

void Analysis::draw_lines(Scene& scene, std::optional<Point> pointed) const {
    if (analyst_ && analyst_->position()) {
        mark_lines(scene, analyst_->lines(), analyst_->position()->to_move(),
                   pane_->pointed_move() ? pane_->pointed_move() : pointed);
    }
}

void Analysis::show_news() {
    pane_->show(analyst_->player(),
                shell_.stage.words(rest_.empty() ? verdict_of(*analyst_) : std::vector{rest_}),
                analyst_->lines());
}

} // namespace cinque::gui
