#include "app/cli/arena/progress_line.hpp"
#include "app/cli/workbench/commands.hpp"
#include "core/arena/folder/match_folder.hpp"
#include "core/suites/blunders.hpp"
#include "core/system/output_path.hpp"

#include <nlohmann/json.hpp>

#include <atomic>
#include <iostream>

namespace cinque::cli {
namespace {

// A slip of the hand must not replace games, or a player's source, with a suite.
void check_suite_output(const Path& file) {
    check_writable(file);
    if (std::error_code missing; std::filesystem::is_regular_file(file, missing)) {
        try {
            read_suite(file);
        } catch (const Error&) {
            throw Error(message("{0} is not a suite, so it is not replaced.", to_utf8(file)));
        }
    }
}

} // namespace

void write_blunders(const BlundersCall& call) {
    const BlunderSearch search(to_path(call.folder), call.player);
    if (call.output) {
        check_suite_output(to_path(*call.output));
    }
    ProgressLine line;
    if (const Message damage = journal_damage(to_path(call.folder)); !damage.empty()) {
        line.say(render(damage));
    }
    if (!call.player) {
        line.say(render(message("These are the blunders of {0}. Choose another player with "
                                "--player NAME.",
                                search.player())));
    }
    MatchControl control;
    std::atomic<std::int64_t> reviewed = 0;
    Suite suite;
    line.follow([&] { suite = search.run(call.nodes, call.jobs, control, [&] { ++reviewed; }); },
                control,
                [&] {
                    return Progress{reviewed, static_cast<std::int64_t>(search.games())};
                });

    if (call.output) {
        write_file(to_path(*call.output), format_suite(suite));
    }
    if (call.wants_json) {
        const nlohmann::ordered_json all{{"version", 1},
                                         {"player", search.player()},
                                         {"games", reviewed.load()},
                                         {"positions", suite.size()}};
        std::cout << all.dump(2, ' ', false, nlohmann::json::error_handler_t::replace) << '\n';
    } else if (!call.output) {
        std::cout << format_suite(suite);
    }
    line.say(
        render(plural_message("Reviewed {2} of the {3} games of {1}, and found {0} blunder.",
                              "Reviewed {2} of the {3} games of {1}, and found {0} blunders.",
                              suite.size(), search.player(), reviewed.load(), search.games())));
    if (control.is_stopped()) {
        throw Error(message("Interrupted."));
    }
}

} // namespace cinque::cli
