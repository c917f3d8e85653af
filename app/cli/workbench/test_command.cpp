#include "app/cli/arena/limit_flags.hpp"
#include "app/cli/arena/progress_line.hpp"
#include "app/cli/workbench/commands.hpp"
#include "app/flags/player_flags.hpp"
#include "core/arena/jobs.hpp"
#include "core/arena/quantities.hpp"
#include "core/arena/setup.hpp"
#include "core/game/notation.hpp"
#include "core/players/ask.hpp"
#include "core/players/player_file.hpp"
#include "core/suites/marking.hpp"

#include <nlohmann/json.hpp>

#include <atomic>
#include <iostream>
#include <memory>

namespace cinque::cli {
namespace {

struct TestCall {
    std::string player;
    std::optional<std::string> suite;
    std::optional<int> size;
    std::optional<Rule> rule;
    double pass_mark = 0; // In percent.
    SuiteSetup setup;
    bool wants_json = false;
};

using MarkedAnswers = std::vector<std::optional<MarkedAnswer>>;

double parse_pass_mark(const std::string& typed) {
    const std::optional<double> percent =
        parse_decimal(trim(typed.substr(0, typed.size() - (typed.ends_with('%') ? 1 : 0))));
    if (!percent || *percent < 0 || *percent > 100) {
        throw UsageError(message("\"{0}\" is not a percentage from 0 to 100.", typed));
    }
    return *percent;
}

// Those on the board that was asked for, and that the player plays.
Suite positions_to_ask(const TestCall& call, ProgressLine& line) {
    const SuiteBoard board{call.size.value_or(default_board_size),
                           call.rule.value_or(Rule::freestyle)};
    Suite suite = call.suite ? read_suite(to_path(*call.suite), board) : puzzle_suite();
    const std::size_t total = suite.size();
    std::erase_if(suite, [&](const TestPosition& test) {
        const int size = test.position.size();
        const Rule rule = test.position.rule();
        return size != call.size.value_or(size) || rule != call.rule.value_or(rule) ||
               check_support(call.setup.player.info, size, rule);
    });
    const Message cause =
        message("{0} does not play their board, or --size or --rule names another.",
                call.setup.player.info.name);
    if (total == 0) {
        throw Error(message("{0} has no positions.", call.suite.value_or("")));
    }
    if (suite.empty()) {
        throw Error(message("All positions are left out: {0}", cause));
    }
    if (suite.size() < total) {
        line.say(render(message("{0} of the {1} positions are left out: {2}", total - suite.size(),
                                total, cause)));
    }
    return suite;
}

std::string answer_text(const Answer& answer) {
    const Fault* const fault = std::get_if<Fault>(&answer);
    return fault != nullptr ? render(fault->reason)
                            : "played " + to_string(std::get<Point>(answer));
}

// Each line is one of a suite, so the output can be saved and asked again.
void print_failures(const Suite& suite, const MarkedAnswers& answers) {
    for (std::size_t index = 0; index < suite.size(); ++index) {
        if (answers[index] && !answers[index]->is_right) {
            TestPosition failed = suite[index];
            failed.note += (failed.note.empty() ? "" : "; ") + answer_text(answers[index]->answer);
            std::cout << format_test_position(failed) << '\n';
        }
    }
}

nlohmann::ordered_json json_of_failures(const Suite& suite, const MarkedAnswers& answers) {
    using Document = nlohmann::ordered_json;
    Document failures = Document::array();
    for (std::size_t index = 0; index < suite.size(); ++index) {
        if (!answers[index] || answers[index]->is_right) {
            continue;
        }
        const TestPosition& test = suite[index];
        const Point* const played = std::get_if<Point>(&answers[index]->answer);
        const Fault* const fault = std::get_if<Fault>(&answers[index]->answer);
        failures.push_back(
            {{"position", format_stones(test.position)},
             {"size", test.position.size()},
             {"rule", rule_id(test.position.rule())},
             {"best", point_names(test.best)},
             {"played", played != nullptr ? Document(to_string(*played)) : Document()},
             {"fault", fault != nullptr ? Document(render(fault->reason)) : Document()},
             {"note", test.note}});
    }
    return failures;
}

void run_test(TestCall& call) {
    SuiteSetup& setup = call.setup;
    check_plan({.limits = setup.limits}, 2);
    setup.player = pinned(resolve_and_warn(call.player));
    setup.limits = limits_or_default(setup.limits, {&setup.player, 1});
    setup.player_settings.hang_limit = hang_limit_for(setup.limits.nodes.value_or(0));
    ProgressLine line;
    const Suite suite = positions_to_ask(call, line);

    MarkedAnswers answers(suite.size());
    std::atomic<std::int64_t> asked = 0;
    std::atomic<std::int64_t> solved = 0;
    const auto keep = [&](std::size_t index, MarkedAnswer marked) {
        solved += marked.is_right ? 1 : 0;
        ++asked;
        answers[index] = std::move(marked);
    };
    MatchControl control;
    line.follow(
        [&] { run_suite(suite, setup, control, keep); }, control,
        [&] {
            return Progress{asked, std::ssize(suite), false, message("{0} solved", solved.load())};
        });

    const double percent =
        100 * static_cast<double>(solved) / std::max(static_cast<double>(asked), 1.0);
    if (call.wants_json) {
        const nlohmann::ordered_json all{{"version", 1},
                                         {"player", setup.player.info.name},
                                         {"positions", asked.load()},
                                         {"solved", solved.load()},
                                         {"failures", json_of_failures(suite, answers)}};
        std::cout << all.dump(2, ' ', false, nlohmann::json::error_handler_t::replace) << '\n';
    } else {
        print_failures(suite, answers);
        std::cout << "# "
                  << render(plural_message("{1} solved {2} of {0} position ({3}%).",
                                           "{1} solved {2} of {0} positions ({3}%).", asked.load(),
                                           setup.player.info.name, solved.load(),
                                           format_decimal(percent, 1)))
                  << '\n';
    }
    if (control.is_stopped()) {
        throw Error(message("Interrupted."));
    }
    if (percent < call.pass_mark) {
        throw Error(
            message("That is below the pass mark of {0}%.", shortest_decimal(call.pass_mark)));
    }
}

} // namespace

void add_test_command(Flags& program) {
    const auto call = std::make_shared<TestCall>();
    Flags flags =
        program.command("test", "Ask a player a suite of positions, and mark its answers",
                        "cinque-cli test hard --pass-mark 50", [call] { run_test(*call); });
    flags.text({"PLAYER", "", "A player's name, file or command", true}, call->player);
    flags.text({"SUITE", "", "A file of positions (the shipped puzzles)"}, call->suite);
    flags.value({"--pass-mark", "PERCENT", "Exit with 1 if it solves less than this"},
                [call](const std::string& typed) { call->pass_mark = parse_pass_mark(typed); });
    flags.size(call->size, "Ask only this size, and assume it where a line names none");
    flags.rule(call->rule, "The same for the rule");
    add_match_limit_flags(flags, call->setup.limits);
    flags.integer({"--jobs", "N", "The positions to ask at once (1)"}, call->setup.jobs, 1,
                  max_jobs);
    flags.integer({"--seed", "N", "The seed of each request (0)"}, call->setup.seed,
                  std::uint64_t{0});
    flags.toggle({"--json", "", "Print one JSON object"}, call->wants_json);
    add_player_flags(flags, call->setup.player_settings);
}

} // namespace cinque::cli
