#include "core/arena/setup.hpp"

#include "core/arena/folder/match_folder.hpp"
#include "core/game/notation.hpp"
#include "core/players/move_line.hpp"
#include "core/players/player_spec.hpp"
#include "core/text/strings.hpp"

#include <algorithm>

namespace cinque {
namespace {

// As few decimals as give the value back.
std::string shortest_decimal(double value) {
    int decimals = 0;
    while (decimals < 20 && parse_decimal(format_decimal(value, decimals)) != value) {
        ++decimals;
    }
    return format_decimal(value, decimals);
}

std::string sprt_argument(const Sprt& test) {
    std::string text = shortest_decimal(test.elo0) + ',' + shortest_decimal(test.elo1);
    if (test.alpha != Sprt().alpha || test.beta != Sprt().beta) {
        text += ',' + shortest_decimal(test.alpha) + ',' + shortest_decimal(test.beta);
    }
    return text;
}

MatchSetup setup_without_players(const MatchTerms& terms, const Path& folder) {
    return {.plan = terms.plan,
            .player_settings = {.time_margin = terms.time_margin},
            .folder = folder};
}

} // namespace

Limits limits_or_default(Limits limits, std::span<const PlayerChoice> players) {
    if (!limits.move_time && !limits.time_left && !limits.nodes) {
        const bool uses_clock = std::any_of(players.begin(), players.end(), [](const auto& player) {
            return player.info.uses_clock || player.origin == Origin::engine;
        });
        limits.move_time = Milliseconds(uses_clock ? 100 : 5000);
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

MatchSetup setup_from_folder(const Path& folder, const Catalogue& catalogue) {
    const MatchTerms terms = read_match_terms(folder);
    MatchSetup setup = setup_without_players(terms, folder);
    for (const Entrant& entrant : terms.entrants) {
        setup.players.push_back(catalogue.resolve(entrant.spec));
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
    add_if(plan.openings != default_openings, "--openings", plan.openings);
    add_if(plan.seed != 0, "--seed", std::to_string(plan.seed));
    add_if(plan.sprt.has_value(), "--sprt", sprt_argument(plan.sprt.value_or(Sprt())));
    add_if(plan.shard != Shard(), "--shard", to_string(plan.shard));
    for (std::string& word : player_flags(setup.player_settings)) {
        arguments.push_back(std::move(word));
    }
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
