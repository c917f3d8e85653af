#include "app/cli/arena/limit_flags.hpp"
#include "app/cli/arena/progress_line.hpp"
#include "app/cli/workbench/commands.hpp"
#include "app/flags/player_flags.hpp"
#include "core/arena/jobs.hpp"
#include "core/players/player_spec.hpp"
#include "core/system/process/command_line.hpp"
#include "core/tuning/tuning.hpp"

#include <nlohmann/json.hpp>

#include <iostream>
#include <memory>

namespace cinque::cli {
namespace {

struct TuneCall {
    std::string player;
    std::vector<std::string> varied;
    TuningSetup setup;
    bool wants_json = false;
};

// "defence=55 depth=3"
std::string tuned_values_text(const TuningSetup& setup, const TuningResult& result) {
    std::vector<std::string> values;
    values.reserve(setup.options.size());
    for (std::size_t index = 0; index < setup.options.size(); ++index) {
        values.push_back(setup.options[index].id + '=' + std::to_string(result.values[index]));
    }
    return join(values, " ");
}

// The PLAYER text as it was typed, with the values in place of those that it had.
std::string tuned_player(const TuneCall& call, const TuningResult& result) {
    PlayerSpec spec = parse_player_spec(call.player);
    for (std::size_t index = 0; index < result.values.size(); ++index) {
        spec.options[call.setup.options[index].id] = std::to_string(result.values[index]);
    }
    return spec.head + format_assignments(spec.options);
}

void print_tuning_json(const TuneCall& call, const TuningResult& result) {
    nlohmann::ordered_json all{{"version", 1},
                               {"games", result.games},
                               {"forfeits", result.forfeits},
                               {"player", tuned_player(call, result)}};
    for (std::size_t index = 0; index < result.values.size(); ++index) {
        all["options"][call.setup.options[index].id] = result.values[index];
    }
    std::cout << all.dump(2, ' ', false, nlohmann::json::error_handler_t::replace) << '\n';
}

void print_tuning(const TuneCall& call, const TuningResult& result) {
    std::cout << "After " << result.games << " games";
    if (result.forfeits > 0) {
        std::cout << ", " << result.forfeits << " of them forfeited";
    }
    std::cout << ":\n\n";
    for (std::size_t index = 0; index < result.values.size(); ++index) {
        const VariedOption& option = call.setup.options[index];
        std::cout << "  " << option.id << '=' << result.values[index] << "  (from " << option.start
                  << ", in " << option.minimum << ".." << option.maximum << ")\n";
    }
    const std::vector<std::string> check{"cinque-cli", "match",  tuned_player(call, result),
                                         call.player,  "--sprt", "0,20"};
    std::cout << "\nTo see whether that is stronger, add the same board and limits to:\n\n  "
              << join_command_line(check) << '\n';
}

// A player that fails often would bury everything else.
Tuning::ForfeitListener first_forfeits_to(ProgressLine& line) {
    return [&line, count = 0](const Message& reason, const std::string& command) mutable {
        constexpr int most_printed = 5;
        if (++count <= most_printed) {
            line.say(
                render(message("A game is forfeited. {0}\n  To repeat it: {1}", reason, command)));
        } else if (count == most_printed + 1) {
            line.say(render(message("Further forfeits are counted, but not shown.")));
        }
    };
}

void run_tune(TuneCall& call) {
    TuningSetup& setup = call.setup;
    setup.player = resolve_and_warn(call.player);
    setup.options = parse_varied_options(join(call.varied, ","), setup.player);
    ProgressLine line;
    Tuning tuning(setup, first_forfeits_to(line));
    if (const std::int64_t games = tuning.result().games; games > 0 && setup.folder) {
        line.say(render(
            message("{0} already has {1} games of this run.", to_utf8(*setup.folder), games)));
    }
    line.follow([&] { tuning.run(); }, tuning.control(),
                [&] {
                    const TuningResult now = tuning.result();
                    return Progress{now.games, std::max(now.scheduled, now.games), false,
                                    verbatim(tuned_values_text(setup, now))};
                });
    const TuningResult result = tuning.result();
    if (call.wants_json) {
        print_tuning_json(call, result);
    } else {
        print_tuning(call, result);
    }
    if (result.games < result.scheduled) {
        throw Error(
            setup.folder
                ? message("Interrupted. The same command goes on from there.")
                : message("Interrupted. With --out DIR, a run can go on where it stopped."));
    }
}

} // namespace

void add_tune_command(Flags& program) {
    const auto call = std::make_shared<TuneCall>();
    MatchPlan& plan = call->setup.plan;
    Flags flags = program.command(
        "tune", "Find better values for a player's integer options, by self-play",
        "cinque-cli tune my-ai/player.py --vary defence --out tuning", [call] { run_tune(*call); });
    flags.text({"PLAYER", "", "The player, with the values to start from", true}, call->player);
    flags.list(
        {"--vary", "OPTION,...", "The options to tune; OPTION=MIN..MAX narrows a range", true},
        call->varied);
    flags.integer({"--games", "N", "The games to play (" + std::to_string(plan.games) + ")"},
                  plan.games, std::int64_t{1}, max_match_games);
    flags.size(plan.size);
    flags.rule(plan.rule);
    add_match_limit_flags(flags, plan.limits);
    flags.text({"--openings", "FILE|none", "A book in place of Cinque's own, or the empty board"},
               plan.openings);
    flags.integer({"--jobs", "N", "The games to play at once (1)"}, call->setup.jobs, 1, max_jobs);
    flags.integer({"--seed", "N", "Another seed gives other games (0)"}, plan.seed,
                  std::uint64_t{0});
    flags.value({"--out", "DIR", "Keep the run here; run it again to go on, or with more games"},
                [call](const std::string& typed) { call->setup.folder = to_path(typed); });
    flags.toggle({"--json", "", "Print one JSON object"}, call->wants_json);
    add_player_flags(flags, call->setup.player_settings);
}

} // namespace cinque::cli
