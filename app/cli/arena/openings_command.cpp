#include "app/cli/arena/commands.hpp"
#include "app/cli/arena/progress_line.hpp"
#include "app/flags/player_flags.hpp"
#include "core/arena/book_maker.hpp"
#include "core/arena/jobs.hpp"
#include "core/arena/setup.hpp"
#include "core/game/notation.hpp"
#include "core/system/output_path.hpp"

#include <atomic>
#include <iostream>
#include <memory>

namespace cinque::cli {
namespace {

struct OpeningsCall {
    std::string player = "hard";
    BookRequest request;
    std::optional<int> within;
    bool offsets = false;
    std::optional<std::string> file;
};

void run_openings(OpeningsCall& call) {
    BookRequest& request = call.request;
    if (call.file) {
        check_writable(to_path(*call.file));
    }
    request.player = resolve_and_warn(call.player);
    request.limits = limits_or_default(request.limits, {&request.player, 1});
    if (call.within) {
        request.leeway = *call.within / 100.0;
    }

    std::string book;
    std::atomic<int> count = 0;
    const auto keep = [&](const Opening& opening) {
        book += call.offsets ? format_offsets(opening, request.size) : format_points(opening);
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
        ProgressLine().follow([&] { make_openings(request, control, keep); }, control,
                              [&] {
                                  return Progress{count, request.count};
                              });
    } catch (const Error&) {
        save();
        throw;
    }
    save();
    if (count < request.count) {
        throw Error(message("Interrupted after {0} of {1} openings.", count.load(), request.count));
    }
}

} // namespace

void add_openings_command(Flags& program) {
    const auto call = std::make_shared<OpeningsCall>();
    BookRequest& request = call->request;
    Flags flags = program.command("openings", "Make a book of balanced openings",
                                  "cinque-cli openings --count 50 --jobs 2 -o book.txt",
                                  [call] { run_openings(*call); });
    flags.integer({"--count", "N", "How many openings (20)"}, request.count, 1, 1'000'000);
    flags.text({"--player", "PLAYER", "Who tries them against itself (hard)"}, call->player);
    flags.integer({"--trials", "N", "The games that each is tried with (12)"}, request.trials, 2,
                  10'000);
    flags.integer({"--within", "N", "Play no games: keep those it rates within N points of 50%"},
                  call->within, 1, 50);
    flags.size(request.size);
    flags.rule(request.rule);
    flags.integer({"--move-time", "MS", "The time for each move"}, request.limits.move_time, 0);
    flags.integer({"--nodes", "N", "The most nodes for each move"}, request.limits.nodes,
                  std::int64_t{1});
    flags.integer({"--jobs", "N", "The games to play at once (1)"}, request.jobs, 1, max_jobs);
    flags.integer({"--seed", "N", "Another seed gives other openings (0)"}, request.seed,
                  std::uint64_t{0});
    flags.toggle({"--offsets", "", "Write offsets from the centre in place of points"},
                 call->offsets);
    flags.text({"-o,--output", "FILE", "Save the book in place of printing it"}, call->file);
    add_player_flags(flags, request.player_settings);
}

} // namespace cinque::cli
