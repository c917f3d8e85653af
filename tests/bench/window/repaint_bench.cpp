// How long a real board of 1600 pixels takes to show a move, the X server's work included.
#include "app/gui/board/board_view.hpp"
#include "core/system/environment.hpp"
#include "tests/gui/display.hpp"
#include "tests/support/temporary_folder.hpp"

#include <cinque/random.hpp>

#include <benchmark/benchmark.h>
#include <wx/app.h>
#include <wx/evtloop.h>
#include <wx/frame.h>
#include <wx/utils.h>

namespace cinque::test {
namespace {

constexpr int board_side = 1600;

gui::Scene crowded_scene(int stones) {
    Position position(19);
    Random random(1);
    for (int count = 0; count < stones; ++count) {
        position.play(random.pick(position.board().free_points()));
    }
    gui::Scene scene = gui::scene_of(Game(position));
    scene.five.reset();
    scene.last_move = scene.stones.back().point;
    return scene;
}

void repaint(benchmark::State& state) {
    const TemporaryFolder folder;
    set_environment_variable("CINQUE_USER_DIR", to_utf8(folder.path()));
    const VirtualDisplay display("1700x1700");
    wxApp::SetInstance(new wxApp);
    const wxInitializer toolkit;
    wxEventLoop loop;
    const wxEventLoopActivator active(&loop);

    auto* frame = new wxFrame(nullptr, wxID_ANY, "Board");
    auto* board = new gui::BoardView(frame, gui::all_themes().front());
    std::size_t paints = 0;
    board->Bind(wxEVT_PAINT, [&paints](wxPaintEvent& event) {
        ++paints;
        event.Skip();
    });
    const std::array scenes{crowded_scene(300), crowded_scene(301)};
    board->show(scenes[0]);
    frame->SetClientSize(board_side, board_side);
    frame->Show();
    wait_for("the board", [&] { return loop.Yield() && paints > 0 && frame->IsActive(); });

    paints = 0;
    std::size_t turn = 0;
    for ([[maybe_unused]] const auto iteration : state) {
        board->show(scenes[++turn % 2]);
        board->Update();
        wxGetMousePosition(); // The server answers once it has drawn.
    }
    if (paints < turn || board->GetClientSize().x != board_side) {
        state.SkipWithError("The board was not painted as asked.");
    }
    frame->Destroy();
}
BENCHMARK(repaint)->Iterations(300)->UseRealTime()->Unit(benchmark::kMillisecond);

} // namespace
} // namespace cinque::test
