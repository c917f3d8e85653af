#include "app/cli/players/commands.hpp"
#include "core/game/notation.hpp"
#include "core/players/ask.hpp"
#include "core/players/catalogue.hpp"
#include "core/players/make_player.hpp"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <array>
#include <chrono>
#include <cstdint>
#include <iostream>
#include <memory>
#include <string_view>

namespace cinque::cli {
namespace {

struct BenchPosition {
    int size;
    Rule rule;
    std::string_view moves;
};

// Undecided positions from Master's own games.
constexpr std::array<BenchPosition, 8> bench_positions{{
    {15, Rule::freestyle, "b13d12c12c13e11d11"},
    {15, Rule::freestyle, "c14e12e14d14c12d11f13d13d12f11"},
    {15, Rule::freestyle, "b14a15e15c13e12d13b13c12c11d11d14e14b11b12"},
    {15, Rule::freestyle, "l2l4j4k3j2k5k4m3j6j5l5j3i3i4i2k2h5m4l3k6"},
    {15, Rule::standard, "n2o1m2o2n3m1n1m3l3"},
    {15, Rule::standard, "d13e14f14f13d12d11e12g12h11f11e10f10f12c11g11e11b11"},
    {20, Rule::freestyle, "q10t13l4r6q7q5r9q9r10s10r8"},
    {13, Rule::freestyle, "f11e10e11f10f8g11g9g8h10e7e9f9d11"},
}};

struct BenchCall {
    int depth = 12;
    int threads = 1;
    bool wants_json = false;
};

struct BenchTotals {
    std::int64_t nodes = 0;
    std::chrono::duration<double> time{};
};

BenchTotals search_all(Player& master) {
    BenchTotals total;
    for (const BenchPosition& each : bench_positions) {
        const Game game = replay(parse_points(each.moves), each.size, each.rule);
        std::int64_t nodes = 0;
        master.new_game();
        const Reply reply = ask(master, {game.position()},
                                {.report = [&nodes](const Report& told) { nodes = told.nodes; }});
        if (const Fault* fault = reply.fault()) {
            throw Error(fault->reason);
        }
        total.nodes += nodes;
        total.time += reply.elapsed;
    }
    return total;
}

void run_bench(const BenchCall& call) {
    const BenchTotals totals = search_all(
        *make_player(Catalogue::shipped().resolve("master,depth=" + std::to_string(call.depth) +
                                                  ",threads=" + std::to_string(call.threads))));
    const auto speed = static_cast<std::int64_t>(static_cast<double>(totals.nodes) /
                                                 std::max(totals.time.count(), 1e-6));
    if (call.wants_json) {
        std::cout << nlohmann::ordered_json{{"nodes", totals.nodes}, {"nodes_per_second", speed}}
                  << '\n';
    } else {
        std::cout << totals.nodes << " nodes\n" << speed << " nodes per second\n";
    }
}

} // namespace

void add_bench_command(Flags& program) {
    const auto call = std::make_shared<BenchCall>();
    Flags flags = program.command("bench", "Measure Master's speed on fixed positions",
                                  "cinque-cli bench", [call] { run_bench(*call); });
    flags.integer({"--depth", "N", "How deep to search each position (12)"}, call->depth, 1, 30);
    flags.integer({"--threads", "N", "With more than 1, the count of nodes varies (1)"},
                  call->threads, 1, 256);
    flags.toggle({"--json", "", "Print one JSON object"}, call->wants_json);
}

} // namespace cinque::cli
