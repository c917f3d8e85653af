// The arena's speed and memory, as whole commands with Medium on both sides. CINQUE_C_GOMOKU_CLI
// names the program to compare with.
#include "core/openings/book.hpp"
#include "core/system/environment.hpp"
#include "core/system/process/child_process.hpp"
#include "core/text/error.hpp"
#include "tests/support/run_program.hpp"
#include "tests/support/temporary_folder.hpp"

#include <benchmark/benchmark.h>

#include <algorithm>
#include <chrono>
#include <fstream>
#include <map>

namespace cinque {
namespace {

constexpr int compared_games = 1000;
// Enough that starting and finishing, which take one core, hardly count.
constexpr int scaling_games = 10'000;
constexpr int timed_rounds = 5;

Command arena_match(int games, const std::vector<std::string>& flags) {
    Command match{sibling_program("cinque-cli"),
                  {"match", "medium", "medium", "--games", std::to_string(games), "--out", "out"}};
    match.arguments.insert(match.arguments.end(), flags.begin(), flags.end());
    return match;
}

// The same players, openings and clock, and it saves its games too.
Command peer_match(const Path& program, const Path& book) {
    const std::string engine =
        "cmd=" + to_utf8(sibling_program("pbrain-cinque")) + " --player medium";
    return {program,
            {"-each", engine, "tc=0/5", "-engine", "name=A", "-engine", "name=B", "-rule", "0",
             "-boardsize", "15", "-games", std::to_string(compared_games), "-repeat", "-openings",
             "file=" + to_utf8(book), "type=offset", "-sgf", "games.sgf"}};
}

double games_per_second(Command match, int count) {
    const test::TemporaryFolder folder;
    match.folder = folder.path();
    const auto start = std::chrono::steady_clock::now();
    const test::ProgramRun run = test::run_program(match);
    const std::chrono::duration<double> taken = std::chrono::steady_clock::now() - start;

    // Forfeits would be quick.
    const Path sgf = exists(folder / "out") ? folder / "out/games.sgf" : folder / "games.sgf";
    const std::string games = run.exit_code == 0 ? read_file(sgf, 64 * mebibyte) : "";
    if (std::count(games.begin(), games.end(), ';') < 20 * count) {
        throw Error(verbatim("The match was not played out: " + run.errors));
    }
    return count / taken.count();
}

// The commands take turns, so that a busy moment hits them alike. Each figure is a median.
void compare_speeds(benchmark::State& state, const std::map<std::string, Command>& matches,
                    int games) {
    std::map<std::string, std::vector<double>> speeds;
    while (state.KeepRunning()) {
        for (const auto& [name, match] : matches) {
            speeds[name].push_back(games_per_second(match, games));
        }
    }
    for (auto& [name, samples] : speeds) {
        std::sort(samples.begin(), samples.end());
        state.counters[name] = samples[samples.size() / 2];
    }
    state.SetLabel("games a second");
}

void match_speed(benchmark::State& state) {
    const test::TemporaryFolder folder;
    std::string book;
    for (const Opening& opening : default_book(default_board_size, 0)) {
        book += format_offsets(opening, default_board_size) + '\n';
    }
    write_file(folder / "book.txt", book);

    std::map<std::string, Command> matches{
        {"in_process", arena_match(compared_games, {})},
        {"contained", arena_match(compared_games, {"--contained"})}};
    const std::optional<std::string> peer = environment_variable("CINQUE_C_GOMOKU_CLI");
    if (peer) {
        matches["c_gomoku_cli"] = peer_match(to_path(*peer), folder / "book.txt");
    }
    compare_speeds(state, matches, compared_games);
    if (benchmark::UserCounters& figures = state.counters; peer) {
        figures["contained_over_peer"] = figures["contained"] / figures["c_gomoku_cli"];
        figures["in_process_over_peer"] = figures["in_process"] / figures["c_gomoku_cli"];
    }
}
BENCHMARK(match_speed)->Iterations(timed_rounds)->Unit(benchmark::kSecond);

void match_scaling(benchmark::State& state) {
    compare_speeds(state,
                   {{"one_job", arena_match(scaling_games, {})},
                    {"two_jobs", arena_match(scaling_games, {"--jobs", "2"})}},
                   scaling_games);
    state.counters["two_over_one"] = state.counters["two_jobs"] / state.counters["one_job"];
}
BENCHMARK(match_scaling)->Iterations(timed_rounds)->Unit(benchmark::kSecond);

// In bytes, from Linux's high-water mark. 0 elsewhere.
double peak_memory(int games) {
    const test::TemporaryFolder folder;
    Command command = arena_match(games, {"--jobs", "2"});
    command.folder = folder.path();
    ChildProcess match(command);
    double kibibytes = 0;
    while (!match.read(std::chrono::milliseconds(2)).ended) {
        std::ifstream status("/proc/" + std::to_string(match.id()) + "/status");
        for (std::string word; status >> word;) {
            if (word == "VmHWM:") {
                status >> kibibytes;
            }
        }
    }
    if (match.wait(std::chrono::minutes(1)).value().code != 0) {
        throw Error(verbatim("The match failed."));
    }
    return 1024 * kibibytes;
}

void match_memory(benchmark::State& state) {
    while (state.KeepRunning()) {
        const double few = peak_memory(10'000);
        const double many = peak_memory(100'000);
        if (few == 0) {
            state.SkipWithError("Memory is measured on Linux only.");
            return;
        }
        state.counters["peak_at_10000"] = few;
        state.counters["peak_at_100000"] = many;
        state.counters["bytes_per_game"] = (many - few) / 90'000;
    }
}
BENCHMARK(match_memory)->Iterations(1)->Unit(benchmark::kSecond);

} // namespace
} // namespace cinque
