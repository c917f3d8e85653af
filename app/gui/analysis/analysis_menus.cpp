// The analysis's menus: its options, and what can be done with one point.
#include "app/gui/analysis/analysis.hpp"
#include "app/gui/widgets/controls.hpp"
#include "app/gui/widgets/words.hpp"
#include "core/records/move_times.hpp"

#include <algorithm>
#include <utility>

namespace cinque::gui {
namespace {

// Returns false if the user would rather play on. The Study panel itself asks about a clock.
bool enter_study(const Shell& shell) {
    const Session& session = shell.session;
    if (session.is_played() && session.is_game_in_progress() &&
        !time_control(session.tree().record()) &&
        !confirm(&shell.frame, tr("Turn this game into a study?"),
                 tr("It will no longer count in the score."), tr("Study It"))) {
        return false;
    }
    shell.menus.run_shortcut(wxMOD_CONTROL, 'D'); // Study This Game.
    return !shell.stage.shows_game();
}

} // namespace

std::vector<MenuEntry> Analysis::options() {
    const Settings& settings = shell_.session.settings();
    std::vector<MenuEntry> entries;
    for (const int count : {1, 2, 3, 5, most_analysed_lines}) {
        const auto pick = [this, count] {
            shell_.session.change_settings([count](Settings& all) { all.analysis_lines = count; });
            pane_->make_room_for(count);
        };
        entries.push_back({name_line_count(count), pick, count == settings.analysis_lines});
    }
    const auto toggle_map = [this] {
        shell_.session.change_settings([](Settings& all) { all.defence_map = !all.defence_map; });
    };
    entries.emplace_back();
    entries.push_back(
        {settings.defence_map ? tr("Hide the Map of Defences") : tr("Show the Map of Defences"),
         toggle_map});
    entries.emplace_back();

    MenuEntry add{tr("Add a Line to the Study")};
    MenuEntry exclude{tr("Exclude a Point")};
    for (const Report& report : analyst_->lines()) {
        const Point point = report.line.front();
        add.submenu.push_back({to_wx(to_string(point)), line_adder(point)});
        exclude.submenu.push_back({to_wx(to_string(point)), excluder(point)});
    }
    entries.push_back(std::move(add));
    entries.push_back(std::move(exclude));
    if (!analyst_->excluded().empty()) {
        entries.push_back(
            {tr("Include All Points"), for_this_position([this] { analyst_->include_all(); })});
    }
    return entries;
}

std::vector<MenuEntry> Analysis::point_menu(Point point) {
    MenuEntry add{tr("Add the Line from {0} to the Study", point), line_adder(point)};
    if (std::ranges::count(analyst_->excluded(), point) > 0) {
        return {add, {tr("Include {0}", point), for_this_position([this, point] {
                          analyst_->include(point);
                      })}};
    }
    return {add, {tr("Exclude {0}", point), excluder(point)}};
}

void Analysis::on_board_menu(wxContextMenuEvent& event) {
    const std::optional<Point> point = shell_.stage.input().pointed();
    if (!analyst_ || !analyst_->position() || !point ||
        !analyst_->position()->board().is_free(*point)) {
        event.Skip();
        return;
    }
    BoardView& board = shell_.stage.board();
    pop_up_menu(board, point_menu(*point), board.ScreenToClient(board.on_screen(*point)));
}

// Nothing where the board shows a game other than the session's, as a review does.
std::function<void()> Analysis::line_adder(Point first) {
    std::vector<Point> line = line_from(first);
    if (line.empty() || !shell_.stage.shows_tree()) {
        return {};
    }
    return for_this_position([this, line = std::move(line), position = analyst_->position()] {
        Session& session = shell_.session;
        if (!enter_study(shell_) || session.tree().game().position() != position) {
            return;
        }
        const std::size_t cursor = session.tree().game().cursor();
        session.add_line(line);
        session.table().go_to(cursor);
    });
}

std::function<void()> Analysis::excluder(Point point) {
    return analyst_->can_exclude(point)
               ? for_this_position([this, point] { analyst_->exclude(point); })
               : nullptr;
}

std::function<void()> Analysis::for_this_position(std::function<void()> action) {
    return [this, position = analyst_->position(), action = std::move(action)] {
        if (analyst_ && analyst_->position() == position) {
            action();
            shell_.stage.refresh();
        }
    };
}

} // namespace cinque::gui
