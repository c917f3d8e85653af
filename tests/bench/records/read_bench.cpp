// Time and memory to read a collection and hold all its games, as opening a file does.
#include "core/records/formats.hpp"
#include "tests/bench/records/heap_meter.hpp"

#include <cinque/random.hpp>

#include <benchmark/benchmark.h>

namespace cinque {
namespace {

// Games of up to 20 to 80 moves, 50 on average, as in an engine match.
std::string collection(std::int64_t games, Format format) {
    Random random(1);
    const std::vector<Point> points = Board().free_points();
    std::string text;
    for (std::int64_t index = 0; index < games; ++index) {
        Game game;
        for (const std::size_t length = 20 + random.below(61);
             game.cursor() < length && !game.is_over();) {
            if (const Point point = random.pick(points); game.can_play(point)) {
                game.play(point);
            }
        }
        Record record(game);
        record.header.black = "Hard";
        record.header.white = "Master";
        record.header.date = "2026-03-14";
        text += write_game(record, format);
    }
    return text;
}

void read_collection(benchmark::State& state, Format format) {
    const std::string text = collection(state.range(0), format);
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
