#include "core/arena/setup.hpp"

#include "core/arena/folder/match_folder.hpp"
#include "core/arena/quantities.hpp"
#include "core/game/notation.hpp"
#include "core/players/move_line.hpp"
#include "core/players/player_spec.hpp"
#include "core/system/input.hpp"
#include "core/text/error.hpp"
#include "core/text/strings.hpp"

#include <algorithm>

namespace cinque {
namespace {

std::string sprt_argument(const Sprt& test) {
    std::string text = shortest_decimal(test.elo0) + ',' + shortest_decimal(test.elo1);
    if (test.alpha != Sprt().alpha || test.beta != Sprt().beta) {
        text += ',' + shortest_decimal(test.alpha) + ',' + shortest_decimal(test.beta);
    }
    return text;
}

std::string time_odds_argument(const std::vector<double>& time_odds) {
    std::vector<std::string> factors(time_odds.size());
    std::ranges::transform(time_odds, factors.begin(), shortest_decimal);
    return join(factors, ",");
}

MatchSetup setup_without_players(const MatchTerms& terms, const Path& folder) {
    MatchSetup setup{.plan = terms.plan,
                     .player_settings = {.time_margin = terms.time_margin},
                     .folder = folder,
                     .title = terms.title,
                     .left_out = terms.left_out};
    for (const Entrant& entrant : terms.entrants) {
        setup.time_odds.push_back(entrant.time_odds);
    }
    return setup;
}

} // namespace

bool may_use_clock(const PlayerChoice& player) {
    return player.info.uses_clock || player.origin == Origin::engine;
}

Limits limits_or_default(Limits limits, std::span<const PlayerChoice> players) {
    if (!limits.move_time && !limits.time_left && !limits.nodes) {
        limits.move_time = std::ranges::any_of(players, may_use_clock) ? move_time_with_clock
                                                                       : move_time_without_clock;
    }
    return limits;
}

Milliseconds hang_limit_for(std::int64_t nodes) {
    constexpr std::int64_t most_nodes = 1'000'000'000;
    return std::chrono::minutes(5) + Milliseconds(std::min(nodes, most_nodes));
}

std::string entrant_spec(const PlayerChoice& player) {
    // The name may come from the catalogue or from saved options, which the address leaves out.
    return full_spec(player) + format_assignments({{"name", player.info.name}});
}

PlayerChoice resolve_entry(const std::string& spec, const Catalogue& catalogue,
                           const StopSignal* stop) {
    const bool is_listed = catalogue.find(parse_player_spec(spec).head) != nullptr;
    return is_listed ? catalogue.resolve(spec) : resolve_player(spec, {.stop = stop});
}

MatchSetup setup_from_folder(const Path& folder, const Catalogue& catalogue,
                             const StopSignal* stop) {
    const MatchTerms terms = read_match_terms(folder);
    if (is_standard_input(to_path(terms.plan.openings))) {
        throw Error(message("This match read its openings from standard input, so only its command "
                            "can go on with it."));
    }
    MatchSetup setup = setup_without_players(terms, folder);
    for (const Entrant& entrant : terms.entrants) {
        setup.players.push_back(resolve_entry(entrant.spec, catalogue, stop));
    }
    return setup;
}

std::vector<std::string> match_arguments(const MatchSetup& setup) {
    const MatchPlan& plan = setup.plan;
    const Limits& limits = plan.limits;
    std::vector<std::string> arguments{"match"};
    for (const PlayerChoice& player : setup.players) {
        arguments.push_back(entrant_spec(player));
    }
    const auto add_if = [&](bool wanted, const char* flag, const std::string& value = {}) {
        if (wanted) {
            arguments.emplace_back(flag);
        }
        if (wanted && !value.empty()) {
            arguments.push_back(value);
        }
    };
    const auto add_time = [&](const char* flag, std::optional<Milliseconds> time) {
        add_if(time.has_value(), flag, time ? std::to_string(time->count()) : "");
    };
    add_if(plan.gauntlet, "--gauntlet");
    add_if(true, "--games", std::to_string(plan.games));
    add_if(plan.size != default_board_size, "--size", std::to_string(plan.size));
    add_if(plan.rule != Rule::freestyle, "--rule", std::string(rule_id(plan.rule)));
    add_time("--move-time", limits.move_time);
    add_time("--game-time", limits.time_left);
    add_if(limits.increment.count() > 0, "--increment", std::to_string(limits.increment.count()));
    add_if(limits.nodes.has_value(), "--nodes", std::to_string(limits.nodes.value_or(0)));
    add_if(limits.memory_bytes.has_value(), "--memory",
           std::to_string(limits.memory_bytes.value_or(0)));
    add_if(std::ranges::any_of(setup.time_odds, [](double odds) { return odds != 1; }),
           "--time-odds", time_odds_argument(setup.time_odds));
    add_if(plan.openings != default_openings, "--openings", plan.openings);
    add_if(plan.is_swap2(), "--opening-rule", std::string(opening_rule_id(plan.opening_rule)));
    add_if(plan.seed != 0, "--seed", std::to_string(plan.seed));
    add_if(plan.sprt.has_value(), "--sprt", sprt_argument(plan.sprt.value_or(Sprt())));
    add_if(plan.shard != Shard(), "--shard", to_string(plan.shard));
    for (std::string& word : player_flags(setup.player_settings)) {
        arguments.push_back(std::move(word));
    }
    add_if(!setup.title.empty(), "--title", setup.title);
    add_if(setup.jobs != 1, "--jobs", std::to_string(setup.jobs));
    add_if(setup.folder.has_value(), "--out", to_utf8(setup.folder.value_or(Path())));
    return arguments;
}

std::vector<std::string> match_arguments(const MatchTerms& terms, const Path& folder) {
    std::vector<std::string> arguments = match_arguments(setup_without_players(terms, folder));
    auto last = arguments.begin();
    for (const Entrant& entrant : terms.entrants) {
        last = arguments.insert(last + 1, entrant.spec);
    }
    return arguments;
}

} // namespace cinque
