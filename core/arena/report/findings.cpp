#include "core/arena/report/findings.hpp"

#include "core/arena/quantities.hpp"
#include "core/arena/report/swap2_words.hpp"
#include "core/game/notation.hpp"
#include "core/text/strings.hpp"

#include <cmath>

namespace cinque {
namespace {

// Never certainty, which no number of games gives.
std::string format_likelihood(double likelihood) {
    if (likelihood > 0.999) {
        return ">99.9%";
    }
    return likelihood < 0.001 ? "<0.1%" : format_percent(likelihood);
}

// One player won every pair, so the difference has only a bound. One that does not show a lead
// would read as the opposite of the result.
Message sweep_finding(const MatchResults& results, const EloEstimate& estimate) {
    const PairingResult& duel = results.pairings.front();
    const std::string& victor = results.standings[estimate.low ? 0 : 1].name;
    const std::string& loser = results.standings[estimate.low ? 1 : 0].name;
    const double bound = estimate.low.value_or(-estimate.high.value_or(0));
    if (bound >= 1) {
        return message("{0} won every pair, so the Elo difference has only a bound: with 95% "
                       "confidence, {0} is at least {1} Elo against {2}.",
                       victor, format_elo(bound), loser);
    }
    if ((estimate.low ? duel.tally.wins : duel.tally.losses) == duel.tally.games()) {
        return message("{0} won all {1} games: too few to measure the gap.", victor,
                       duel.tally.games());
    }
    return message("{0} won every pair of games: too few to measure the gap.", victor);
}

Message elo_finding(const EloEstimate& estimate, const std::string& first,
                    const std::string& second) {
    const auto& [elo, low, high, superiority] = estimate;
    if (low && high) {
        return message("{0} is {1} Elo against {2} (95% interval: {3} to {4}).", first,
                       format_elo(*elo), second, format_elo(*low), format_elo(*high));
    }
    if (low) {
        return message("{0} is {1} Elo against {2} (95% interval: {3} or more).", first,
                       format_elo(*elo), second, format_elo(*low));
    }
    if (high) {
        return message("{0} is {1} Elo against {2} (95% interval: {3} or less).", first,
                       format_elo(*elo), second, format_elo(*high));
    }
    return message("{0} is {1} Elo against {2}, from too few games for an interval.", first,
                   format_elo(*elo), second);
}

void add_duel_findings(const MatchResults& results, std::vector<Message>& found) {
    const PairingResult& duel = results.pairings.front();
    const std::string& first = results.standings[0].name;
    const std::optional<EloEstimate> estimate = estimate_elo(duel.pairs);
    if (!estimate) {
        found.push_back(message("There is no Elo difference before a pair of games has ended."));
        return;
    }
    if (duel.tally.draws == duel.tally.games()) {
        found.push_back(message("Every game was a draw."));
    }
    const std::string& second = results.standings[1].name;
    found.push_back(estimate->elo ? elo_finding(*estimate, first, second)
                                  : sweep_finding(results, *estimate));
    const bool first_leads = estimate->superiority >= 0.5;
    found.push_back(message(
        "The likelihood that {0} is the stronger is {1}.", first_leads ? first : second,
        format_likelihood(first_leads ? estimate->superiority : 1 - estimate->superiority)));
}

Message sprt_finding(const SprtState& state) {
    const std::string llr = format_decimal(state.llr, 2);
    const std::string elo0 = format_decimal(state.test.elo0, 1);
    const std::string elo1 = format_decimal(state.test.elo1, 1);
    if (state.verdict == SprtVerdict::h1) {
        return message(
            "SPRT: H1 accepted. The difference is {0} logistic Elo rather than {1} (LLR {2}).",
            elo1, elo0, llr);
    }
    if (state.verdict == SprtVerdict::h0) {
        return message(
            "SPRT: H0 accepted. The difference is {0} logistic Elo rather than {1} (LLR {2}).",
            elo0, elo1, llr);
    }
    return message(
        "SPRT: undecided between {0} and {1} logistic Elo (LLR {2}, bounds {3} and {4}).", elo0,
        elo1, llr, format_decimal(state.lower, 2), format_decimal(state.upper, 2));
}

} // namespace

std::string format_elo(double elo) {
    const long rounded = std::lround(elo);
    return (rounded > 0 ? "+" : "") + std::to_string(rounded);
}

std::string format_tally(const GameTally& tally) {
    return std::to_string(tally.wins) + '-' + std::to_string(tally.draws) + '-' +
           std::to_string(tally.losses);
}

std::string format_percent(double share) {
    return format_decimal(100 * share, 1) + '%';
}

Message fault_name(FaultKind kind) {
    switch (kind) {
    case FaultKind::crash:
        return message("crash");
    case FaultKind::time:
        return message("out of time");
    case FaultKind::illegal_move:
        return message("illegal move");
    case FaultKind::error:
        return message("error");
    case FaultKind::protocol:
        return message("unreadable answer");
    case FaultKind::start:
        return message("failure to start");
    case FaultKind::unsupported:
        break;
    }
    return message("unsupported board");
}

Message describe_result(Result result, std::optional<FaultKind> forfeit) {
    const Stone won = winner(result);
    if (won == Stone::none) {
        return message("Draw");
    }
    return forfeit ? message("{0} forfeits: {1}", opponent(won), fault_name(*forfeit))
                   : message("{0} wins", won);
}

Message describe_progress(const MatchResults& results) {
    const MatchPlan& plan = results.terms.plan;
    const std::string rule = std::string(rule_id(plan.rule)) + (plan.is_swap2() ? ", Swap2" : "");
    if (plan.shard.count > 1) {
        return message("Shard {0}: {1} of {2} games, {3}×{3}, {4}", to_string(plan.shard),
                       results.games(), results.scheduled, plan.size, rule);
    }
    if (!results.is_complete()) {
        return message("Unfinished: {0} of {1} games, {2}×{2}, {3}", results.games(),
                       results.scheduled, plan.size, rule);
    }
    return plural_message("{0} game, {1}×{1}, {2}", "{0} games, {1}×{1}, {2}", results.games(),
                          plan.size, rule);
}

Message describe_limits(const Limits& limits) {
    Message all;
    const auto add = [&all](const Message& part) {
        all = all.empty() ? part : message("{0}, {1}", all, part);
    };
    if (limits.move_time) {
        add(message("{0} ms a move", limits.move_time->count()));
    }
    if (limits.time_left) {
        add(message("{0} + {1} ms a game", limits.time_left->count(), limits.increment.count()));
    }
    if (limits.nodes) {
        add(message("{0} nodes a move", *limits.nodes));
    }
    if (limits.memory_bytes) {
        add(message("{0} of memory", format_bytes(*limits.memory_bytes)));
    }
    return all;
}

std::vector<Message> findings(const MatchResults& results) {
    std::vector<Message> found;
    if (results.standings.size() == 2) {
        add_duel_findings(results, found);
    }
    if (results.sprt) {
        found.push_back(sprt_finding(*results.sprt));
    }
    for (const Entrant& entrant : results.terms.entrants) {
        if (entrant.time_odds != 1) {
            found.push_back(message("{0} played with time odds of ×{1}.", entrant.name,
                                    shortest_decimal(entrant.time_odds)));
        }
    }
    const GameTally& colours = results.for_black;
    found.push_back(message("Wins for {0}: {1}. Wins for {2}: {3}. Draws: {4}.", Stone::black,
                            colours.wins, Stone::white, colours.losses, colours.draws));
    const std::vector<Message> of_swap2 = swap2_findings(results);
    found.insert(found.end(), of_swap2.begin(), of_swap2.end());
    return found;
}

std::vector<Message> forfeit_findings(const Standing& player) {
    std::vector<Message> found;
    for (const FaultKind kind : all_fault_kinds) {
        if (const auto count = player.forfeits_by_kind[static_cast<std::size_t>(kind)]) {
            found.push_back(plural_message("{1} forfeited {0} game: {2}.",
                                           "{1} forfeited {0} games: {2}.", count, player.name,
                                           fault_name(kind)));
        }
    }
    return found;
}

std::vector<Message> warnings(const MatchResults& results) {
    const MatchPlan& plan = results.terms.plan;
    std::vector<Message> found;
    // With a tenth repeated, the true interval is about a tenth wider than the one shown.
    const bool many_repeat = results.repeated > 0 && results.repeated * 10 >= results.games();
    if (many_repeat && plan.is_swap2()) {
        found.push_back(message("The players repeat their games move for move ({0} of {1}), so the "
                                "error bars are too narrow to trust.",
                                results.repeated, results.games()));
    } else if (many_repeat) {
        found.push_back(
            plural_message("{0} of the {1} games repeats an earlier one move for move, so the "
                           "error bars are too narrow to trust. Use a book with more openings.",
                           "{0} of the {1} games repeat earlier ones move for move, so the error "
                           "bars are too narrow to trust. Use a book with more openings.",
                           results.repeated, results.games()));
    }
    if (results.pairings.size() > 1 && results.games() > 2 && !results.openings_differ &&
        plan.openings != no_openings) {
        found.push_back(message("All {0} games began with the same opening, so the ranks may hold "
                                "for that opening only.",
                                results.games()));
    }
    for (const Standing& player : results.standings) {
        const std::optional<std::int64_t>& peak = player.usage.peak_memory;
        if (peak && plan.limits.memory_bytes && *peak > *plan.limits.memory_bytes) {
            found.push_back(message("{0} used {1} of memory, but was allowed {2}.", player.name,
                                    format_bytes(*peak), format_bytes(*plan.limits.memory_bytes)));
        }
    }
    return found;
}

} // namespace cinque
