// What a child process adds to a move: the difference between the two hostings of one player.
#include "core/game/game.hpp"
#include "core/players/ask.hpp"
#include "core/players/catalogue.hpp"
#include "core/players/make_player.hpp"
#include "tests/fixtures/fixtures.hpp"

#include <benchmark/benchmark.h>

namespace cinque {
namespace {

// Whole games, with the start of each, between two players that choose at random and at once.
void one_move(benchmark::State& state, Hosting hosting) {
    constexpr std::size_t longest_game = 60;
    const PlayerChoice choice = resolve_player(test::fixture_plugin("random"));
    const auto black = make_player(choice, {hosting});
    const auto white = make_player(choice, {hosting});
    Game game;
    std::uint64_t seed = 0;
    for ([[maybe_unused]] const auto iteration : state) {
        if (game.is_over() || game.cursor() == longest_game) {
            game = Game();
            black->new_game();
            white->new_game();
            ++seed;
        }
        const Reply reply = ask(game.to_move() == Stone::black ? *black : *white,
                                {game.position(), {.move_time = Milliseconds(1000)}, seed});
        game.play(reply.point());
    }
}

// From nothing to a first move, as after a crash.
void start_of_a_child(benchmark::State& state) {
    const PlayerChoice choice = resolve_player(test::fixture_plugin("random"));
    for ([[maybe_unused]] const auto iteration : state) {
        benchmark::DoNotOptimize(ask(*make_player(choice), {Position()}).point());
    }
}

BENCHMARK_CAPTURE(one_move, in_process, Hosting::in_process)
    ->UseRealTime()
    ->Unit(benchmark::kMicrosecond);
BENCHMARK_CAPTURE(one_move, contained, Hosting::contained)
    ->UseRealTime()
    ->Unit(benchmark::kMicrosecond);
BENCHMARK(start_of_a_child)->UseRealTime()->Unit(benchmark::kMillisecond);

} // namespace
} // namespace cinque
