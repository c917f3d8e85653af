// Time and memory to index a file of games for the explorer, and the time of a look-up.
#include "core/study/explorer/game_collection.hpp"
#include "tests/bench/records/heap_meter.hpp"
#include "tests/bench/records/random_collection.hpp"

#include <benchmark/benchmark.h>

#include <array>
#include <filesystem>

namespace cinque {
namespace {

class CollectionFile {
public:
    explicit CollectionFile(std::int64_t games) {
        write_file(path_, test::random_collection(games, Format::sgf));
    }
    CollectionFile(const CollectionFile&) = delete;
    CollectionFile& operator=(const CollectionFile&) = delete;
    ~CollectionFile() {
        std::error_code ignored;
        std::filesystem::remove(path_, ignored);
    }

    [[nodiscard]] GameCollection index() const { return index_files({{path_}}, {}, StopSignal()); }

private:
    Path path_ = std::filesystem::temp_directory_path() / "cinque-explorer-bench.sgf";
};

// From the file on the disk, so reading it is included.
void index_collection(benchmark::State& state) {
    const CollectionFile file(state.range(0));
    std::size_t peak = 0;
    for ([[maybe_unused]] const auto iteration : state) {
        peak = test::peak_heap_bytes([&] {
            if (std::ssize(file.index().index.games()) != state.range(0)) {
                state.SkipWithError("Not every game was indexed.");
            }
        });
    }
    state.counters["peak_MiB"] = static_cast<double>(peak) / mebibyte;
}

// After so many moves of the first of 100,000 games. The empty board is the worst case, since every
// game is found.
void look_up(benchmark::State& state) {
    static const GameCollection collection = CollectionFile(100'000).index();
    Game game = read_games(test::random_collection(1, Format::sgf)).front().record->line().game;
    game.go_to(static_cast<std::size_t>(state.range(0)));
    std::size_t found = 0;
    for ([[maybe_unused]] const auto iteration : state) {
        found = explore(std::array{&collection.index}, game.position()).games.size();
    }
    state.counters["games"] = static_cast<double>(found);
}

BENCHMARK(index_collection)
    ->Arg(10'000)
    ->Arg(100'000)
    ->Iterations(3)
    ->Unit(benchmark::kMillisecond);
BENCHMARK(look_up)->Arg(0)->Arg(1)->Arg(10)->Unit(benchmark::kMillisecond);

} // namespace
} // namespace cinque
