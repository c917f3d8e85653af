// Time and memory to read a collection and hold all its games, as opening a file does.
#include "core/records/formats.hpp"
#include "tests/bench/records/heap_meter.hpp"
#include "tests/bench/records/random_collection.hpp"

#include <benchmark/benchmark.h>

namespace cinque {
namespace {

void read_collection(benchmark::State& state, Format format) {
    const std::string text = test::random_collection(state.range(0), format);
    std::size_t peak = 0;
    for ([[maybe_unused]] const auto iteration : state) {
        peak = test::peak_heap_bytes([&] {
            const std::vector<FoundGame> games = read_games(text);
            if (std::ssize(games) != state.range(0) || !games.back().record) {
                state.SkipWithError("Not every game was read.");
            }
        });
    }
    state.counters["file_MiB"] = static_cast<double>(text.size()) / mebibyte;
    state.counters["peak_MiB"] = static_cast<double>(peak) / mebibyte;
}

void both_counts(benchmark::internal::Benchmark* benchmark) {
    benchmark->Arg(10'000)->Arg(100'000)->Iterations(3)->Unit(benchmark::kMillisecond);
}

BENCHMARK_CAPTURE(read_collection, sgf, Format::sgf)->Apply(both_counts);
BENCHMARK_CAPTURE(read_collection, psq, Format::psq)->Apply(both_counts);
BENCHMARK_CAPTURE(read_collection, text, Format::text)->Apply(both_counts);

} // namespace
} // namespace cinque
