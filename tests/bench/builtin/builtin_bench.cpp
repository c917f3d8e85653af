// How long Medium and Hard take over a move, in 200 games of Hard against itself on 19×19.
#include "core/players/ask.hpp"
#include "core/players/catalogue.hpp"
#include "core/players/make_player.hpp"
#include "core/puzzles/self_play.hpp"
#include "tests/bench/builtin/spread.hpp"

namespace cinque::bench {
namespace {

void move_on_19x19(benchmark::State& state, const char* id) {
    const auto hard = make_player(resolve_player("hard"));
    const auto player = make_player(resolve_player(id));
    Spread spread;
    std::uint64_t seed = 0;
    for ([[maybe_unused]] auto _ : state) {
        const Rule rule = ++seed % 2 == 0 ? Rule::freestyle : Rule::standard;
        for (Game game = play_out(random_opening(19, rule, seed), *hard, *hard, seed);
             game.can_undo();) {
            game.undo();
            spread.time([&] { return ask(*player, {game.position(), {}, seed}).point(); });
        }
    }
    spread.report(state);
}

BENCHMARK_CAPTURE(move_on_19x19, medium, "medium")->Iterations(200)->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(move_on_19x19, hard, "hard")->Iterations(200)->Unit(benchmark::kMillisecond);

} // namespace
} // namespace cinque::bench
