#include "app/gui/analysis/analysis.hpp"

#include "app/gui/analysis/line_marks.hpp"
#include "app/gui/widgets/words.hpp"
#include "core/analysis/analysis_status.hpp"

#include <functional>
#include <thread>

namespace cinque::gui {

Analysis::Analysis(Shell& shell)
    : shell_(shell), mapper_(shell.executor, shell.judge, [this] { take_news(); }),
      keeper_(shell.executor, shell.session, shell.judge) {
    shell.menus.separate(MenuId::coach);
    shell.menus.add(MenuId::coach, {.label = tr("&Analysis"),
                                    .shortcut = "Ctrl+Shift+A",
                                    .run = [this] { analyst_ ? close() : open(); },
                                    .checked = [this] { return analyst_.has_value(); }});
    // Before each drawing, so that the lines of one position never meet the stones of another.
    shell.stage.decorate([this](View&) { follow_board(); });
    shell.stage.board().Bind(wxEVT_CONTEXT_MENU, &Analysis::on_board_menu, this);
}

// The pane calls back, so it must not wait for the stage to destroy it.
Analysis::~Analysis() {
    shell_.stage.board().Unbind(wxEVT_CONTEXT_MENU, &Analysis::on_board_menu, this);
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
                     .options = [this] { return options(); },
                     .point_menu = [this](Point point) { return point_menu(point); },
                     .close = [this] { close(); }});
    }
    const auto cores = static_cast<int>(std::thread::hardware_concurrency());
    const Seat seat =
        analyst_seat(shell_.session.settings().analyst, shell_.players.resolver(), cores);
    is_loading_ = seat.is_loading;
    analyst_.emplace(shell_.executor, shell_.players.factory(), seat, [this] { take_news(); });
    analyst_->share_with(shell_.judge);
    shell_.stage.set_overlay(std::bind_front(&Analysis::draw_lines, this));
    pane_->make_room_for(shell_.session.settings().analysis_lines);
    shell_.stage.show_pane(pane_);
}

void Analysis::close() {
    shell_.stage.set_overlay({});
    analyst_.reset();
    mapper_.follow(std::nullopt);
    keeper_.follow(std::nullopt);
    shell_.stage.show_pane(nullptr);
}

void Analysis::choose_player(const std::string& spec) {
    shell_.session.change_settings([&spec](Settings& all) { all.analyst = spec; });
    open();
}

void Analysis::follow_board() {
    if (analyst_) {
        Activity& activity = shell_.stage.activity();
        rest_ = reason_to_rest(activity.game(), activity.forbids_help(), shell_.session.table());
        const Settings& settings = shell_.session.settings();
        const std::optional<Position> position =
            rest_.empty() ? std::optional(activity.game().position()) : std::nullopt;
        keeper_.follow(position); // First, so that the others start from what was saved.
        analyst_->set_line_count(settings.analysis_lines);
        analyst_->follow(position);
        mapper_.follow(settings.defence_map ? position : std::nullopt);
        show_news();
    }
}

void Analysis::draw_lines(Scene& scene, std::optional<Point> pointed) const {
    if (!analyst_ || !analyst_->position()) {
        return;
    }
    pointed = pane_->pointed_move() ? pane_->pointed_move() : pointed;
    if (const std::vector<Point> line = pointed ? line_from(*pointed) : std::vector<Point>();
        !line.empty()) {
        preview_line(scene, line, analyst_->position()->to_move());
        return;
    }
    if (map_ && map_->threat > 0) {
        mark_defences(scene, *map_);
    } else {
        mark_lines(scene, analyst_->lines());
    }
    mark_excluded(scene, analyst_->excluded());
}

std::vector<Point> Analysis::line_from(Point point) const {
    for (const Report& report : analyst_->lines()) {
        if (report.line.front() == point) {
            return report.line;
        }
    }
    const Candidate* const marked = map_ ? map_->find_notable(point) : nullptr;
    return marked != nullptr ? marked->line : std::vector<Point>();
}

void Analysis::take_news() {
    keeper_.take_news();
    analyst_->follow_judge();
    show_news();
    shell_.stage.redraw();
}

void Analysis::show_news() {
    map_ = mapper_.map();
    pane_->show(analyst_->player(), shell_.stage.words(assessment()), analyst_->position(),
                analyst_->lines());
}

std::vector<Message> Analysis::assessment() const {
    if (!rest_.empty()) {
        return {rest_};
    }
    std::vector<Message> sentences =
        map_ && map_->threat > 0 ? describe_defences(*map_) : verdict_of(*analyst_);
    if (map_ && map_->threat == 0) {
        sentences.push_back(message("No threat to map."));
    }
    for (const Message& problem : {mapper_.problem(), keeper_.problem()}) {
        if (!problem.empty()) {
            sentences.push_back(problem);
        }
    }
    return sentences;
}

} // namespace cinque::gui
