// cinque-train makes Master's weights. docs/master.md has the commands of a round.
#include "app/flags/flags.hpp"
#include "core/system/environment.hpp"
#include "plugins/master/train/fit.hpp"
#include "plugins/master/train/self_play.hpp"

#include <algorithm>
#include <iostream>

namespace cinque::master {
namespace {

struct Call {
    std::string weights;
    std::string out;
    std::vector<std::string> files;
    SelfPlayPlan self_play;
    FitPlan fit;

    [[nodiscard]] std::unique_ptr<Weights> start() const {
        return weights.empty() ? std::make_unique<Weights>(shipped_weights())
                               : load_weights(weights);
    }

    [[nodiscard]] std::vector<Path> paths() const {
        std::vector<Path> all(files.size());
        std::transform(files.begin(), files.end(), all.begin(), to_path);
        return all;
    }
};

std::string describe(const Loss& loss) {
    const auto mean = [](double sum, std::int64_t count, int decimals) {
        return format_decimal(sum / static_cast<double>(std::max<std::int64_t>(count, 1)),
                              decimals);
    };
    return std::to_string(loss.samples) + " positions, value loss " +
           mean(loss.value, loss.samples, 4) + ", policy loss " +
           mean(loss.policy, loss.policy_samples, 3) + ", best move first " +
           mean(100 * static_cast<double>(loss.moves_guessed), loss.policy_samples, 1) + '%';
}

void print_epoch(const EpochResult& result) {
    const std::string epoch = "Epoch " + std::to_string(result.epoch);
    if (result.epoch > 0) {
        std::cout << epoch << " trained:  " << describe(result.trained) << '\n';
    }
    std::cout << epoch << " held out: " << describe(result.held_out) << std::endl;
}

void add_run_flags(Flags& flags, Call& call, std::uint64_t& seed, Shard& shard) {
    flags.text({"--weights", "FILE", "The weights to start from (the shipped ones)"}, call.weights);
    flags.integer({"--seed", "N", "The source of all chance (1)"}, seed, std::uint64_t{0});
    flags.value({"--shard", "I/N", "Only share I of N of the games, counted from 1"},
                [&shard](const std::string& typed) { shard = parse_shard(typed); });
    flags.text({"--out", "FILE", "The result; the same command goes on where it stopped", true},
               call.out);
}

void add_commands(Flags& program, Call& call) {
    const Flag weights_out{"--out", "FILE", "Where the weights go", true};

    Flags start = program.command(
        "start", "Write weights that know nothing", "cinque-train start --out 0.weights", [&call] {
            write_file(to_path(call.out), encode_weights(*untrained_model(1).to_weights()));
        });
    start.text(weights_out, call.out);

    Flags play = program.command(
        "play", "Let Master play itself", "cinque-train play --games 20000 --out 1.games",
        [&call] { run_self_play(*call.start(), call.self_play, to_path(call.out)); });
    play.integer({"--games", "N", "How many, in all shards together (1000)"}, call.self_play.games,
                 std::int64_t{1});
    play.integer({"--nodes", "N", "For each move (2000)"}, call.self_play.nodes, std::int64_t{1});
    add_run_flags(play, call, call.self_play.seed, call.self_play.shard);

    Flags learn = program.command("fit", "Train the network on games",
                                  "cinque-train fit 1.games --out 1.weights", [&call] {
                                      call.fit.games = call.paths();
                                      fit(*call.start(), call.fit, to_path(call.out), print_epoch);
                                  });
    learn.list({"GAMES", "", "Files from `play`", true}, call.files);
    learn.integer({"--epochs", "N", "How often to go through the games (4)"}, call.fit.epochs, 1);
    learn.value(
        {"--rate", "R", "The first learning rate (0.003)"}, [&call](const std::string& typed) {
            const double rate = parse_decimal(typed).value_or(0);
            if (rate <= 0 || rate > 0.1) {
                throw UsageError(message("\"{0}\" is not a number above 0 and up to 0.1.", typed));
            }
            call.fit.rate = static_cast<float>(rate);
        });
    add_run_flags(learn, call, call.fit.seed, call.fit.shard);

    Flags join =
        program.command("average", "Join the shards of a fit",
                        "cinque-train average 1a.weights 1b.weights --out 1.weights", [&call] {
                            write_file(to_path(call.out), encode_weights(*average(call.paths())));
                        });
    join.list({"WEIGHTS", "", "Files from `fit`", true}, call.files);
    join.text(weights_out, call.out);
}

} // namespace
} // namespace cinque::master

int main(int argc, char** argv) {
    using namespace cinque;
    return run_program("cinque-train", [&] {
        Flags program("cinque-train", "Teaches Master by self-play.",
                      "cinque-train play --games 20000 --out 1.games");
        master::Call call;
        master::add_commands(program, call);
        program.parse(program_arguments(argc, argv));
    });
}
