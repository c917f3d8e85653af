// The coach on games of Hard against itself that last 50 to 55 moves.
#include "core/coach/threat_words.hpp"
#include "core/players/catalogue.hpp"
#include "core/players/make_player.hpp"
#include "core/puzzles/self_play.hpp"
#include "core/review/reviewer.hpp"
#include "tests/bench/builtin/spread.hpp"

namespace cinque::bench {
namespace {

constexpr int games_timed = 10;

std::vector<Game> long_games() {
    const auto hard = make_player(resolve_player("hard"));
    std::vector<Game> games;
    for (std::uint64_t seed = 0; games.size() < games_timed; ++seed) {
        const Rule rule = seed % 2 == 0 ? Rule::freestyle : Rule::standard;
        const Game game =
            play_out(random_opening(default_board_size, rule, seed), *hard, *hard, seed);
        if (game.moves().size() >= 50 && game.moves().size() <= 55) {
            games.push_back(game);
        }
    }
    return games;
}

// Calls measure(spread, game) for one game in each iteration.
template <class Measure>
void time_games(benchmark::State& state, Measure measure) {
    std::vector<Game> games = long_games();
    Spread spread;
    for ([[maybe_unused]] auto _ : state) {
        measure(spread, games.back());
        games.pop_back();
    }
    spread.report(state);
}

void name_threats(benchmark::State& state) {
    time_games(state, [](Spread& spread, Game& game) {
        while (game.can_undo()) {
            game.undo();
            spread.time([&] {
                return find_threats(game.board()).lines.size() +
                       render(describe_threats(game.position())).size();
            });
        }
    });
}

void review_on_two_threads(benchmark::State& state) {
    std::int64_t most_nodes = 0;
    std::int64_t all_nodes = 0;
    time_games(state, [&](Spread& spread, const Game& game) {
        Judge judge;
        spread.time([&] { return review_game(judge, {game}).advice().size(); });
        most_nodes = std::max(most_nodes, judge.nodes_searched());
        all_nodes += judge.nodes_searched();
    });
    state.counters["mean_nodes"] = static_cast<double>(all_nodes) / games_timed;
    state.counters["most_nodes"] = static_cast<double>(most_nodes);
}

// Until the whole graph and a first list are there.
void first_results_of_review(benchmark::State& state) {
    time_games(state, [](Spread& spread, const Game& game) {
        Judge judge;
        StopSignal stop;
        const auto stop_now = [&stop](const GameReview&, double) { stop.abandon(); };
        spread.time([&] {
            return review_game(judge, {game}, {.stop = &stop, .progress = stop_now})
                .advice()
                .size();
        });
    });
}

BENCHMARK(name_threats)->Iterations(games_timed)->Unit(benchmark::kMillisecond);
BENCHMARK(first_results_of_review)->Iterations(games_timed)->Unit(benchmark::kMillisecond);
BENCHMARK(review_on_two_threads)
    ->Iterations(games_timed)
    ->Unit(benchmark::kMillisecond)
    ->MeasureProcessCPUTime();

} // namespace
} // namespace cinque::bench
