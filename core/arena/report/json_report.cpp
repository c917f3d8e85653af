#include "core/arena/quantities.hpp"
#include "core/arena/report/findings.hpp"
#include "core/arena/report/report.hpp"
#include "core/game/notation.hpp"

#include <nlohmann/json.hpp>

#include <array>
#include <cmath>

namespace cinque {
namespace {

using nlohmann::json;

constexpr int results_version = 1;

// Rounded, so that systems whose logarithms differ in the last digit write the same file.
json rounded_json(std::optional<double> value) {
    return value ? json(std::round(*value * 1e4) / 1e4 + 0.0) : json();
}

json tally_json(const GameTally& tally) {
    return {{"wins", tally.wins}, {"draws", tally.draws}, {"losses", tally.losses}};
}

json standing_json(const Standing& standing) {
    json player = tally_json(standing.total());
    player["name"] = standing.name;
    player["score"] = rounded_json(standing.total().score());
    player["as_black"] = tally_json(standing.as_black);
    player["as_white"] = tally_json(standing.as_white);
    player["forfeits"] = standing.forfeits();
    for (const FaultKind kind : all_fault_kinds) {
        player["forfeits_by_cause"][std::string(fault_id(kind))] =
            standing.forfeits_by_kind[static_cast<std::size_t>(kind)];
    }
    const std::optional<Rating>& rating = standing.rating;
    player["rating"] = rating ? rounded_json(rating->elo) : json();
    player["rating_margin"] = rating ? rounded_json(rating->margin) : json();
    player["rank"] = standing.rank ? json(*standing.rank) : json();
    const Usage& usage = standing.usage;
    const bool is_timed = usage.timed_moves > 0;
    player["mean_move_ms"] = is_timed ? json(in_milliseconds(usage.mean_move())) : json();
    player["longest_move_ms"] = is_timed ? json(in_milliseconds(usage.longest_move)) : json();
    player["late_moves"] = is_timed ? json(usage.late_moves) : json();
    player["peak_memory_bytes"] = usage.peak_memory ? json(*usage.peak_memory) : json();
    return player;
}

json player_swap2_json(const Standing& standing) {
    json player{{"as_opener", tally_json(standing.as_opener)},
                {"as_responder", tally_json(standing.as_responder)}};
    for (const Decider decider : all_deciders) {
        player["decided_by"][std::string(decider_id(decider))] = standing.decisions(decider);
    }
    return player;
}

json swap2_json(const Swap2Results& swap2) {
    json totals{{"opener", tally_json(swap2.for_opener)},
                {"opener_score", rounded_json(swap2.for_opener.score())},
                {"different_openings", swap2.different_openings}};
    for (const Swap2Choice choice :
         {Swap2Choice::take_black, Swap2Choice::take_white, Swap2Choice::add_two}) {
        totals["answers"][std::string(choice_id(choice))] = swap2.answers(choice);
    }
    return totals;
}

json pairing_json(const PairingResult& pairing) {
    const std::optional<EloEstimate> found = estimate_elo(pairing.pairs);
    const EloEstimate estimate = found.value_or(EloEstimate{});
    json result = tally_json(pairing.tally);
    result["first"] = pairing.first;
    result["second"] = pairing.second;
    result["pairs"] = pairing.pairs;
    result["elo"] = rounded_json(estimate.elo);
    result["elo_low"] = rounded_json(estimate.low);
    result["elo_high"] = rounded_json(estimate.high);
    result["los"] = found ? rounded_json(estimate.superiority) : json();
    return result;
}

json sprt_json(const SprtState& state) {
    constexpr std::array verdict_ids{"undecided", "H0", "H1"};
    return {{"elo0", state.test.elo0},
            {"elo1", state.test.elo1},
            {"elo_model", "logistic"},
            {"alpha", state.test.alpha},
            {"beta", state.test.beta},
            {"llr", rounded_json(state.llr)},
            {"lower_bound", rounded_json(state.lower)},
            {"upper_bound", rounded_json(state.upper)},
            {"verdict", verdict_ids[static_cast<std::size_t>(state.verdict)]}};
}

} // namespace

std::string json_report(const MatchResults& results) {
    const MatchPlan& plan = results.terms.plan;
    json report{{"version", results_version},
                {"complete", results.is_complete()},
                {"games", results.games()},
                {"scheduled_games", results.scheduled},
                {"repeated_games", results.repeated},
                {"black_wins", results.for_black.wins},
                {"white_wins", results.for_black.losses},
                {"draws", results.for_black.draws},
                {"size", plan.size},
                {"rule", std::string(rule_id(plan.rule))},
                {"opening_rule", std::string(opening_rule_id(plan.opening_rule))},
                {"swap2", plan.is_swap2() ? swap2_json(results.swap2) : json()},
                {"seed", plan.seed},
                {"shard", to_string(plan.shard)},
                {"sprt", results.sprt ? sprt_json(*results.sprt) : json()},
                {"title", render(title_of(results.terms))},
                {"left_out", json::array()},
                {"warnings", json::array()}};
    for (std::size_t index = 0; index < results.standings.size(); ++index) {
        report["players"].push_back(standing_json(results.standings[index]));
        report["players"].back()["time_odds"] = results.terms.entrants[index].time_odds;
        report["players"].back()["swap2"] =
            plan.is_swap2() ? player_swap2_json(results.standings[index]) : json();
    }
    for (const LeftOut& entry : results.terms.left_out) {
        report["left_out"].push_back({{"player", entry.entry}, {"reason", render(entry.reason)}});
    }
    for (const PairingResult& pairing : results.pairings) {
        report["pairings"].push_back(pairing_json(pairing));
    }
    for (const Message& warning : warnings(results)) {
        report["warnings"].push_back(render(warning));
    }
    return report.dump(2, ' ', false, json::error_handler_t::replace) + '\n';
}

} // namespace cinque
