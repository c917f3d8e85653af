// Master's network with each set of instructions, its threads, and how fast it starts and stops.
#include "core/game/notation.hpp"
#include "core/players/ask.hpp"
#include "core/players/catalogue.hpp"
#include "core/players/make_player.hpp"
#include "plugins/master/board/moves.hpp"
#include "plugins/master/engine.hpp"
#include "tests/bench/builtin/spread.hpp"

#include <future>
#include <thread>

namespace cinque::master {
namespace {

using namespace std::chrono_literals;

Position even_position() {
    return replay(parse_points("c3h8m4g10"), default_board_size, Rule::freestyle).position();
}

// Values the position after each move in turn, as the search does at its horizon.
void evaluate(benchmark::State& state) {
    const Kernels kernels = usable_kernels().at(static_cast<std::size_t>(state.range(0)));
    PatternBoard board(even_position());
    std::vector<PatternBoard> children;
    for (const Cell cell : sensible_moves(board)) {
        children.emplace_back(board).play(cell);
    }
    Evaluator evaluator(shipped_weights(), kernels);
    evaluator.start_from(board, 1);
    std::size_t turn = 0;
    for ([[maybe_unused]] auto _ : state) {
        benchmark::DoNotOptimize(evaluator.value(children[turn++ % children.size()]));
    }
    state.SetLabel(kernels.name);
}

void search_for_300_ms(benchmark::State& state) {
    Engine engine(shipped_weights(), {.threads = static_cast<int>(state.range(0))});
    Request request{even_position(), {.move_time = 300ms}};
    std::int64_t nodes = 0;
    for ([[maybe_unused]] auto _ : state) {
        nodes += engine.think(request).nodes;
        ++request.seed;
    }
    state.SetItemsProcessed(nodes);
}

// In a new process each time, so that nothing is ready.
void start_and_move(benchmark::State& state) {
    const PlayerChoice choice = resolve_player("master");
    bench::Spread spread;
    for ([[maybe_unused]] auto _ : state) {
        spread.time([&] {
            const auto player = make_player(choice, {.hosting = Hosting::contained});
            return ask(*player, {even_position(), {.nodes = 1}}).point();
        });
    }
    spread.report(state);
}

void stop(benchmark::State& state) {
    Engine engine(shipped_weights(), {.threads = 2});
    bench::Spread spread;
    for ([[maybe_unused]] auto _ : state) {
        std::atomic<bool> is_stopped = false;
        std::future<Decision> search = std::async(std::launch::async, [&] {
            return engine.think({even_position()},
                                {.should_stop = [&] { return is_stopped.load(); }});
        });
        std::this_thread::sleep_for(50ms);
        spread.time([&] {
            is_stopped = true;
            return search.get().move;
        });
    }
    spread.report(state);
}

BENCHMARK(evaluate)->DenseRange(0, static_cast<int>(usable_kernels().size()) - 1);
BENCHMARK(search_for_300_ms)
    ->ArgName("threads")
    ->Arg(1)
    ->Arg(2)
    ->Iterations(10)
    ->UseRealTime()
    ->Unit(benchmark::kMillisecond);
BENCHMARK(start_and_move)->Iterations(30)->Unit(benchmark::kMillisecond);
BENCHMARK(stop)->Iterations(30)->Unit(benchmark::kMillisecond);

} // namespace
} // namespace cinque::master
