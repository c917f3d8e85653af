// How long the window takes to appear, and what it then costs, beside a bare frame. Linux only.
#include "core/system/environment.hpp"
#include "core/text/strings.hpp"
#include "tests/gui/display.hpp"
#include "tests/support/temporary_folder.hpp"

#include <benchmark/benchmark.h>

#include <algorithm>
#include <array>
#include <fstream>
#include <thread>

namespace cinque::test {
namespace {

using Clock = std::chrono::steady_clock;

// Xvfb keeps its screen in a file in XWD format, which ends with the pixels.
bool shows_wood(const Path& screen_file) {
    constexpr std::streamoff width = 1280;
    constexpr std::streamoff rows_from_bottom = 440;
    std::ifstream screen(screen_file, std::ios::binary);
    std::array<char, 4> pixel{};
    screen.seekg(-(rows_from_bottom * width - 480) * 4, std::ios::end).read(pixel.data(), 4);
    return static_cast<unsigned char>(pixel[2]) - static_cast<unsigned char>(pixel[0]) > 60;
}

// The number after `key` in a file of /proc.
double proc_value(const Path& file, const std::string& key) {
    std::ifstream lines(file);
    for (std::string word; !key.empty() && lines >> word && word != key;) {
    }
    double value = 0;
    lines >> value;
    return value;
}

double processor_ms(const Path& process) {
    double total = 0;
    for (const auto& thread : std::filesystem::directory_iterator(process / "task")) {
        total += proc_value(thread.path() / "schedstat", "") / 1e6;
    }
    return total;
}

struct Cost {
    double start_ms = 0;
    double mebibytes = 0;
    double idle_processor_ms = 0;
};

Cost measure(const std::string& program, const Path& screen_file, bool and_idle) {
    wait_for("an empty screen", [&] { return !shows_wood(screen_file); });
    const Clock::time_point start = Clock::now();
    const ChildProcess child({sibling_program(program)});
    while (!shows_wood(screen_file) && Clock::now() - start < std::chrono::seconds(20)) {
        std::this_thread::sleep_for(std::chrono::milliseconds(1));
    }
    Cost cost{std::chrono::duration<double, std::milli>(Clock::now() - start).count()};
    if (and_idle) {
        const Path process = Path("/proc") / std::to_string(child.id());
        std::this_thread::sleep_for(std::chrono::seconds(2));
        const double before = processor_ms(process);
        std::this_thread::sleep_for(std::chrono::seconds(5));
        cost.idle_processor_ms = processor_ms(process) - before;
        cost.mebibytes = proc_value(process / "status", "VmHWM:") / 1024;
    }
    return cost;
}

double median_of(std::vector<double> values) {
    std::sort(values.begin(), values.end());
    return values[values.size() / 2];
}

void window_start(benchmark::State& state) {
    const TemporaryFolder folder;
    set_environment_variable("CINQUE_USER_DIR", to_utf8(folder.path()));
    const VirtualDisplay display("1280x900", {"-fbdir", to_utf8(folder.path())});
    const Path screen = folder / "Xvfb_screen0";
    measure("bare_frame", screen, false); // Fills the caches of fonts and files.
    const Cost bare = measure("bare_frame", screen, true);
    const Cost game = measure("cinque", screen, true);
    std::vector<double> bare_ms;
    std::vector<double> game_ms;
    for ([[maybe_unused]] const auto turn : state) {
        bare_ms.push_back(measure("bare_frame", screen, false).start_ms);
        game_ms.push_back(measure("cinque", screen, false).start_ms);
    }
    state.counters = {{"start_ms", median_of(game_ms)},
                      {"bare_start_ms", median_of(bare_ms)},
                      {"start_ratio", median_of(game_ms) / median_of(bare_ms)},
                      {"MiB", game.mebibytes},
                      {"bare_MiB", bare.mebibytes},
                      {"cpu_ms_in_5_idle_s", game.idle_processor_ms}};
}
BENCHMARK(window_start)->Iterations(15)->Unit(benchmark::kMillisecond);

} // namespace
} // namespace cinque::test
