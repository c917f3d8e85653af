#include "app/cli/arena/commands.hpp"
#include "app/cli/arena/progress_line.hpp"
#include "app/flags/player_flags.hpp"
#include "core/arena/book_maker.hpp"
#include "core/arena/jobs.hpp"
#include "core/arena/setup.hpp"
#include "core/game/notation.hpp"

#include <atomic>
#include <iostream>
#include <memory>

namespace cinque::cli {
namespace {

struct OpeningsCall {
    std::string player = "hard";
    BookOrder order;
    bool offsets = false;
    std::optional<std::string> file;
};

void run_openings(OpeningsCall& call) {
    BookOrder& order = call.order;
    order.player = resolve_player(call.player);
    order.limits = limits_or_default(order.limits, {&order.player, 1});

    std::string book;
    std::atomic<int> count = 0;
    const auto keep = [&](const Opening& opening) {
        book += call.offsets ? format_offsets(opening, order.size) : format_points(opening);
        book += '\n';
        ++count;
    };
    // Whatever ends the search, the openings so far are worth keeping.
    const auto save = [&] {
        if (!call.file) {
            std::cout << book;
        } else if (!book.empty()) {
            write_file(to_path(*call.file), book);
        }
    };
    MatchControl control;
    try {
        ProgressLine().follow([&] { make_openings(order, control, keep); }, control,
                              [&] {
                                  return Progress{count, order.count};
                              });
    } catch (const Error&) {
        save();
        throw;
    }
    save();
    if (count < order.count) {
        throw Error(message("Interrupted after {0} of {1} openings.", count.load(), order.count));
    }
}

} // namespace

void add_openings_command(Flags& program) {
    const auto call = std::make_shared<OpeningsCall>();
    BookOrder& order = call->order;
    Flags flags = program.command("openings", "Make a book of balanced openings",
                                  "cinque-cli openings --count 50 --jobs 2 -o book.txt",
                                  [call] { run_openings(*call); });
    flags.integer({"--count", "N", "How many openings (20)"}, order.count, 1, 1'000'000);
    flags.text({"--player", "PLAYER", "Who tries them against itself (hard)"}, call->player);
    flags.integer({"--trials", "N", "The games that each is tried with (12)"}, order.trials, 2,
                  10'000);
    flags.size(order.size);
    flags.rule(order.rule);
    flags.integer({"--move-time", "MS", "The time for each move"}, order.limits.move_time, 0);
    flags.integer({"--nodes", "N", "The most nodes for each move"}, order.limits.nodes,
                  std::int64_t{1});
    flags.integer({"--jobs", "N", "The games to play at once (1)"}, order.jobs, 1, max_jobs);
    flags.integer({"--seed", "N", "Another seed gives other openings (0)"}, order.seed,
                  std::uint64_t{0});
    flags.toggle({"--offsets", "", "Write offsets from the centre in place of points"},
                 call->offsets);
    flags.text({"-o,--output", "FILE", "Save the book in place of printing it"}, call->file);
    add_player_flags(flags, order.player_settings);
}

} // namespace cinque::cli
