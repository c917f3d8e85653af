// A player for Cinque that searches: how to declare options, keep to the clock, stop when told, and
// report progress. The search itself is in tree.hpp.
#include "tree.hpp"

#include <cinque/plugin.hpp>

#include <algorithm>
#include <chrono>

namespace {

using cinque::Milliseconds;
using Clock = std::chrono::steady_clock;

Milliseconds time_to_spend(const cinque::Limits& limits) {
    Milliseconds time = limits.move_time.value_or(Milliseconds::max());
    if (limits.time_left) {
        time = std::min({time, *limits.time_left / 20 + limits.increment, *limits.time_left / 2});
    }
    return time - time / 10; // The answer must still reach the host.
}

class MonteCarlo {
public:
    explicit MonteCarlo(const cinque::Setup& setup)
        : most_playouts_(setup.integer("playouts")),
          style_{.exploration = static_cast<double>(setup.integer("exploration")) / 100,
                 .width = setup.text("breadth") == "wide" ? 16U : 8U},
          is_verbose_(setup.is_on("verbose")) {}

    [[nodiscard]] cinque::Point choose_move(const cinque::Request& request,
                                            const cinque::Host& host) const {
        const Clock::time_point start = Clock::now();
        const auto elapsed = [&] {
            return std::chrono::duration_cast<Milliseconds>(Clock::now() - start);
        };
        const Milliseconds time = time_to_spend(request.limits);
        const std::int64_t playouts = std::min(
            {most_playouts_, request.limits.nodes.value_or(most_playouts_),
             request.limits.memory_bytes.value_or(INT64_MAX) / style_.bytes_per_playout()});

        // The tree has a move from the start, because the host may want one at any moment.
        Tree tree(request.position, style_,
                  cinque::derive_seed(request.seed, request.position.stones().size()));
        Milliseconds next_report{100};
        while (tree.has_choice() && tree.playouts() < playouts && elapsed() < time &&
               !host.should_stop()) {
            tree.grow();
            if (elapsed() >= next_report) {
                report(tree, request.limits.lines, host);
                next_report += Milliseconds(250);
            }
        }
        report(tree, request.limits.lines, host);
        if (is_verbose_) {
            host.log(std::to_string(tree.playouts()) + " playouts in " +
                     std::to_string(elapsed().count()) + " ms");
        }
        return tree.best_lines(1).front().line.front();
    }

private:
    static void report(const Tree& tree, int lines, const cinque::Host& host) {
        for (const cinque::Report& line : tree.best_lines(static_cast<std::size_t>(lines))) {
            host.report(line);
        }
    }

    std::int64_t most_playouts_;
    Style style_;
    bool is_verbose_;
};

} // namespace

CINQUE_PLUGIN(
    {.name = "Monte Carlo", .author = "", .version = "1.0"},
    cinque::player<MonteCarlo>({
        .id = "mcts",
        .name = "Monte Carlo",
        .description = "Plays many quick games, and more of them after the moves that do well.",
        .uses_clock = true,
        .options =
            {
                cinque::integer_option("playouts", "The most games to try for one move", 100'000, 1,
                                       10'000'000)
                    .with_label("Playouts"),
                cinque::integer_option("exploration", "How readily it tries other moves", 60, 0,
                                       400)
                    .with_label("Exploration"),
                cinque::choice_option("breadth", "How many moves it considers", {"narrow", "wide"})
                    .with_label("Breadth"),
                cinque::switch_option("verbose", "Log each search", false).with_label("Log"),
            },
        // The window lists each as an opponent.
        .levels = {{"Quick", "Tries a few games for each move.", {{"playouts", "2000"}}},
                   {"Thorough", "Tries as many as it has time for.", {{"playouts", "100000"}}}},
    }))
