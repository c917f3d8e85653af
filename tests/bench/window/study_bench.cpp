// How long the real window is busy with a step or an edit in a study of 100,000 moves, each with a
// comment and every tenth with a label. A time runs from the action to the painted board and tree,
// and includes all that the autosave does on the interface thread. "Unpainted" ends before that.
#include "app/gui/main_window.hpp"
#include "app/gui/shell/stage.hpp"
#include "core/study/edits.hpp"
#include "core/system/environment.hpp"
#include "tests/gui/display.hpp"
#include "tests/support/temporary_folder.hpp"

#include <cinque/random.hpp>

#include <benchmark/benchmark.h>
#include <wx/app.h>
#include <wx/evtloop.h>
#include <wx/menu.h>
#include <wx/timer.h>

#include <algorithm>
#include <ctime>
#include <functional>
#include <map>
#include <string>
#include <vector>

namespace cinque::test {
namespace {

constexpr std::size_t library_moves = 100'000;

// Lines of up to 30 moves, which part anywhere. The first moves have dozens of alternatives.
Record random_library(Random& random) {
    Record record;
    while (record.node_count() <= library_moves) {
        Game game;
        NodeId node = root_node;
        for (const std::size_t length = 10 + random.below(21);
             game.cursor() < length && !game.is_over();) {
            const std::vector<NodeId> known = record.variations(node);
            const bool follows = !known.empty() && random.below(8) > 0;
            const Point point = follows ? record.move(random.pick(known))->point
                                        : random.pick(game.board().free_points());
            node = record.play(node, {point, game.to_move()});
            game.play(point);
            record.set_comment(node, "Black keeps the initiative, but White has time to defend.");
            if (node % 10 == 0) {
                record.set_property(node, "LB", "hh:A");
            }
        }
    }
    return record;
}

// This thread's alone, so that neither the autosave's thread nor a busy machine adds to it.
double thread_milliseconds() {
    timespec time{};
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &time);
    return static_cast<double>(time.tv_sec) * 1e3 + static_cast<double>(time.tv_nsec) / 1e6;
}

// Long enough for the window to be painted.
void handle_events(int milliseconds) {
    wxEventLoop loop;
    wxTimer end;
    end.Bind(wxEVT_TIMER, [&loop](wxTimerEvent&) { loop.Exit(); });
    end.StartOnce(milliseconds);
    loop.Run();
}

using StudyAction = std::pair<std::string, std::function<void(GameTree&)>>;

// They leave the tree as large as it was.
std::vector<StudyAction> study_actions(Random& random) {
    return {{"jump",
             [&random](GameTree& tree) {
                 tree.follow(static_cast<NodeId>(1 + random.below(library_moves)));
             }},
            {"move",
             [](GameTree& tree) {
                 if (!tree.game().is_over()) {
                     tree.add_line(std::vector{tree.game().board().free_points().front()});
                 }
             }},
            {"step", [](GameTree& tree) { tree.go_by(-1); }},
            {"comment", [](GameTree& tree) { tree.apply(write_comment(tree, "Mine")); }},
            {"label", [](GameTree& tree) { tree.apply(toggle_letter(tree, {})); }},
            {"promote", [](GameTree& tree) { tree.apply(promote_line(tree)); }},
            {"rotate", [](GameTree& tree) { tree.apply({Symmetry::turn_clockwise}); }},
            {"delete", [](GameTree& tree) { tree.apply(delete_move(tree)); }},
            {"undo", [](GameTree& tree) { tree.undo_edit(); }}};
}

void study(benchmark::State& state) {
    const TemporaryFolder folder;
    set_environment_variable("CINQUE_USER_DIR", to_utf8(folder.path()));
    const VirtualDisplay display;
    wxApp::SetInstance(new wxApp);
    const wxInitializer toolkit;
    Random random(1);
    auto* const window = new gui::MainWindow({});
    window->Show();
    window->session().change_settings([](Settings& all) { all.animation = false; });
    window->session().open(random_library(random));
    window->ProcessCommand(window->GetMenuBar()->FindMenuItem("Learn", "Study This Game"));
    handle_events(2000);

    std::map<std::string, std::vector<double>> times;
    for ([[maybe_unused]] const auto turn : state) {
        for (const auto& [name, action] : study_actions(random)) {
            const double start = thread_milliseconds();
            window->session().table().browse(action);
            times[name + "_unpainted"].push_back(thread_milliseconds() - start);
            handle_events(60);
            times[name].push_back(thread_milliseconds() - start);
        }
    }
    for (auto& [name, taken] : times) {
        std::ranges::sort(taken);
        state.counters[name + "_median_ms"] = taken[taken.size() / 2];
        state.counters[name + "_worst_ms"] = taken.back();
    }
    delete window;
}
BENCHMARK(study)->Iterations(20)->Unit(benchmark::kMillisecond);

} // namespace
} // namespace cinque::test
