// How soon the real window shows a position's first line, and how soon it answers a key while the
// analysis keeps every core busy. Each time runs from before the key is sent to the painted board.
#include "app/gui/main_window.hpp"
#include "app/gui/shell/stage.hpp"
#include "core/system/environment.hpp"
#include "tests/gui/display.hpp"
#include "tests/support/temporary_folder.hpp"

#include <benchmark/benchmark.h>
#include <wx/app.h>
#include <wx/evtloop.h>
#include <wx/utils.h>

#include <algorithm>
#include <ctime>
#include <future>

namespace cinque::test {
namespace {

using namespace std::chrono_literals;
using Clock = std::chrono::steady_clock;

class TimedWindow {
public:
    explicit TimedWindow(const Path& record) : window_(new gui::MainWindow({.file = record})) {
        window_->stage().board().Bind(wxEVT_PAINT, [this](wxPaintEvent& event) {
            event.Skip();
            painted_ = window_->stage().board().scene();
        });
        window_->Show();
        run_until([this] { return window_->IsActive() && !painted_.stones.empty(); });
    }

    TimedWindow(const TimedWindow&) = delete;
    TimedWindow& operator=(const TimedWindow&) = delete;
    ~TimedWindow() { delete window_; }

    // In milliseconds: until the board shows the key's effect, and until it shows a line.
    std::pair<double, double> time_key(const std::string& key, bool shows_line = true) {
        const gui::Scene before = painted_;
        const Clock::time_point start = Clock::now();
        const auto elapsed = [start] {
            wxGetMousePosition(); // The server answers once it has drawn.
            return std::chrono::duration<double, std::milli>(Clock::now() - start).count();
        };
        [[maybe_unused]] const std::future<void> sent =
            std::async(std::launch::async, [&key] { press(key); });
        run_until([&] {
            return painted_.stones != before.stones ||
                   painted_.marks.empty() != before.marks.empty();
        });
        const double answered = elapsed();
        run_until([&] { return painted_.marks.empty() != shows_line; });
        return {answered, elapsed()};
    }

    // Returns how many cores the process used meanwhile.
    double run_for(std::chrono::duration<double> time) {
        const std::clock_t used_before = std::clock();
        const auto end = Clock::now() + time;
        run_until([end] { return Clock::now() >= end; });
        return static_cast<double>(std::clock() - used_before) / CLOCKS_PER_SEC / time.count();
    }

private:
    static void run_until(const std::function<bool()>& condition) {
        wxEventLoop loop;
        wxTimer poll;
        poll.Bind(wxEVT_TIMER, [&](wxTimerEvent&) {
            if (condition()) {
                poll.Stop();
                loop.Exit();
            }
        });
        poll.Start(2);
        loop.Run();
    }

    gui::MainWindow* window_;
    gui::Scene painted_;
};

void analysis(benchmark::State& state) {
    const TemporaryFolder folder;
    set_environment_variable("CINQUE_USER_DIR", to_utf8(folder.path()));
    const VirtualDisplay display;
    wxApp::SetInstance(new wxApp);
    const wxInitializer toolkit;
    // Quiet, since a proof would end the search.
    write_file(folder / "game.txt", "c3m13m3c13h8");
    TimedWindow window(folder / "game.txt");

    const double opening = window.time_key("ctrl+shift+a").second;
    double cores = 0;
    std::vector<double> answers;
    std::vector<double> lines;
    for ([[maybe_unused]] const auto turn : state) {
        const auto [answer, line] = window.time_key(answers.size() % 2 == 0 ? "Prior" : "Next");
        answers.push_back(answer);
        lines.push_back(line);
        cores += window.run_for(300ms);
    }
    window.time_key("ctrl+shift+a", false);
    window.run_for(500ms);
    std::sort(answers.begin(), answers.end());
    state.counters = {{"opening_ms", opening},
                      {"line_worst_ms", *std::max_element(lines.begin(), lines.end())},
                      {"key_median_ms", answers[answers.size() / 2]},
                      {"key_worst_ms", answers.back()},
                      {"cores_open", cores / static_cast<double>(answers.size())},
                      {"cores_closed", window.run_for(2s)}};
}
BENCHMARK(analysis)->Iterations(40)->Unit(benchmark::kMillisecond);

} // namespace
} // namespace cinque::test
