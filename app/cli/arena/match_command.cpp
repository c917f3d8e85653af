#include "app/cli/arena/commands.hpp"
#include "app/cli/arena/limit_flags.hpp"
#include "app/cli/arena/progress_line.hpp"
#include "app/cli/arena/results_output.hpp"
#include "app/flags/player_flags.hpp"
#include "core/arena/entries.hpp"
#include "core/arena/jobs.hpp"
#include "core/arena/match.hpp"
#include "core/arena/quantities.hpp"
#include "core/arena/report/findings.hpp"

#include <memory>

namespace cinque::cli {
namespace {

struct MatchCall {
    std::vector<std::string> players;
    std::optional<std::int64_t> games;
    bool skips_broken = false;
    MatchSetup setup;
    ResultsOutput output;
};

// Empty unless all are numbers.
std::vector<double> numbers_between_commas(const std::string& typed) {
    std::vector<double> numbers;
    for (const std::string_view part : split(typed, ',')) {
        const std::optional<double> number = parse_decimal(trim(part));
        if (!number) {
            return {};
        }
        numbers.push_back(*number);
    }
    return numbers;
}

std::vector<double> parse_time_odds(const std::string& typed) {
    std::vector<double> factors = numbers_between_commas(typed);
    if (factors.empty()) {
        throw UsageError(message("\"{0}\" is not a factor for each player, such as 1,8.", typed));
    }
    return factors;
}

Sprt parse_sprt(const std::string& typed) {
    const std::vector<double> numbers = numbers_between_commas(typed);
    if (numbers.size() != 2 && numbers.size() != 4) {
        throw UsageError(message("\"{0}\" is not two Elo differences, such as 0,20.", typed));
    }
    return numbers.size() == 2 ? Sprt{numbers[0], numbers[1]}
                               : Sprt{numbers[0], numbers[1], numbers[2], numbers[3]};
}

OpeningRule read_opening_rule(const std::string& typed) {
    if (const std::optional<OpeningRule> rule = parse_opening_rule(typed)) {
        return *rule;
    }
    throw UsageError(message("\"{0}\" is not an opening rule. Use none or swap2.", typed));
}

Progress progress_of(const MatchResults& results) {
    Progress progress{results.games(), results.scheduled, results.sprt.has_value()};
    if (results.standings.size() > 2) {
        return progress;
    }
    const PairingResult& duel = results.pairings.front();
    std::string text = format_tally(duel.tally);
    if (const auto found = estimate_elo(duel.pairs); found && found->elo) {
        text += "  Elo " + format_elo(*found->elo);
        if (found->low && found->high) {
            text += " (" + format_elo(*found->low) + ", " + format_elo(*found->high) + ')';
        }
    }
    if (results.sprt) {
        text += "  LLR " + format_decimal(results.sprt->llr, 2);
    }
    progress.detail = verbatim(text);
    return progress;
}

// A player that fails every game would bury everything else.
auto forfeit_printer(ProgressLine& line) {
    return [&line, printed = 0](const ForfeitNotice& notice) mutable {
        constexpr int most_printed = 10;
        if (printed == 0 && notice.log) {
            line.say(render(message("The forfeits and the players' logs are kept in {0}.",
                                    to_utf8(*notice.log))));
        }
        if (printed < most_printed || !notice.log) {
            line.say(render(message("Game {0} is forfeited. {1}\n  To repeat it: {2}", notice.game,
                                    notice.reason, notice.command)));
        } else if (printed == most_printed) {
            line.say(render(message("Further forfeits are counted, but shown only in {0}.",
                                    to_utf8(*notice.log))));
        }
        ++printed;
    };
}

void enter_players(MatchCall& call, ProgressLine& line) {
    if (!call.skips_broken) {
        enter_all(call.setup, call.players, resolve_and_warn);
        return;
    }
    enter_those_that_start(call.setup, call.players, resolve_and_warn);
    for (const LeftOut& entry : call.setup.left_out) {
        line.say(render(message("{0} is left out. {1}", entry.entry, entry.reason)));
    }
}

// What the user should know before the first game.
std::vector<Message> opening_notes(const Match& match, const MatchSetup& setup) {
    std::vector<Message> notes = match.notes();
    if (const std::int64_t games = match.results().games(); games > 0 && setup.folder) {
        notes.push_back(plural_message("{1} already has {0} game of this match.",
                                       "{1} already has {0} games of this match.", games,
                                       to_utf8(*setup.folder)));
    }
    if (Message damage = setup.folder ? journal_damage(*setup.folder) : Message();
        !damage.empty()) {
        notes.push_back(std::move(damage));
    }
    if (setup.plan.sprt && setup.plan.shard.count > 1) {
        notes.push_back(
            message("A shard cannot tell when the SPRT is decided, and plays its whole share. Run "
                    "merge at any time: once it gives a verdict, the shards can be stopped."));
    }
    return notes;
}

void run_match(MatchCall& call) {
    MatchSetup& setup = call.setup;
    setup.plan.games = call.games.value_or(setup.plan.sprt ? default_sprt_games : setup.plan.games);
    check_plan(setup.plan, call.players.size());
    call.output.check_files(setup.folder);
    ProgressLine line;
    enter_players(call, line);

    Match match(setup, {.counted = call.output.listener(), .forfeited = forfeit_printer(line)});
    for (const Message& note : opening_notes(match, setup)) {
        line.say(render(note));
    }
    const Message advice = setup.folder
                               ? message("The same command goes on from there.")
                               : message("With --out DIR, a match can go on where it stopped.");
    const auto stopped = [&](const Message& cause) {
        return Error(plural_message("{1} The match stopped after {0} game. {2}",
                                    "{1} The match stopped after {0} games. {2}",
                                    match.results().games(), cause, advice));
    };
    try {
        line.follow([&] { match.run(); }, match.control(),
                    [&] { return progress_of(match.results()); });
    } catch (const Error& error) {
        throw setup.folder ? stopped(error.reason()) : error;
    }
    const MatchResults results = match.results();
    call.output.write(results);
    if (!results.is_complete()) {
        throw stopped(message("Interrupted."));
    }
}

} // namespace

void add_match_command(Flags& program) {
    const auto call = std::make_shared<MatchCall>();
    MatchPlan& plan = call->setup.plan;
    Flags flags = program.command("match", "Play a match or a tournament, and rate the players",
                                  "cinque-cli match hard medium --games 200 --jobs 2 --out results",
                                  [call] { run_match(*call); });
    flags.list({"PLAYER", "", "Two or more players; all meet all", true}, call->players);
    flags.toggle({"--gauntlet", "", "Only the first player meets each other one"}, plan.gauntlet);
    flags.integer({"--games", "N", "The games of each pairing (100); with --sprt, the most"},
                  call->games, std::int64_t{1}, max_match_games);
    flags.size(plan.size);
    flags.rule(plan.rule);
    add_match_limit_flags(flags, plan.limits);
    flags.value(
        {"--time-odds", "A,B,...", "Multiply each player's time or nodes, in their order"},
        [call](const std::string& typed) { call->setup.time_odds = parse_time_odds(typed); });
    flags.text({"--openings", "FILE|none", "A book in place of Cinque's own, or the empty board"},
               plan.openings);
    flags.value(
        {"--opening-rule", "none|swap2",
         "With swap2 the players take turns to open, in place of a book (none)"},
        [&plan](const std::string& typed) { plan.opening_rule = read_opening_rule(typed); });
    flags.integer({"--jobs", "N", "The games to play at once (1)"}, call->setup.jobs, 1, max_jobs);
    flags.integer({"--seed", "N", "Another seed gives other games (0)"}, plan.seed,
                  std::uint64_t{0});
    flags.value({"--sprt", "ELO0,ELO1[,ALPHA,BETA]",
                 "Stop once it is clear by which of these logistic Elo the first player leads"},
                [&plan](const std::string& typed) { plan.sprt = parse_sprt(typed); });
    flags.value({"--out", "DIR",
                 "Keep the games here; run it again to go on, or with more games or players"},
                [call](const std::string& typed) { call->setup.folder = to_path(typed); });
    flags.list({"--replace", "NAME", "Put this player's games aside if its build is a new one"},
               call->setup.replace);
    flags.toggle(
        {"--skip-broken", "", "List the players that do not load or start, and play without them"},
        call->skips_broken);
    flags.text({"--title", "TEXT", "A name for the match, on its page and in its games"},
               call->setup.title);
    flags.value({"--shard", "I/N", "Play only share I of N, counted from 1, for `merge` to join"},
                [&plan](const std::string& typed) { plan.shard = parse_shard(typed); });
    call->output.add_flags(flags);
    add_player_flags(flags, call->setup.player_settings);
}

} // namespace cinque::cli
