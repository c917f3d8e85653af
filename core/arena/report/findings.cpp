#include "core/arena/report/findings.hpp"

#include "core/text/strings.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace cinque {
namespace {

std::string format_percent(double share) {
    return format_decimal(100 * share, 1) + '%';
}

// Never certainty, which no number of games gives.
std::string format_likelihood(double likelihood) {
    if (likelihood > 0.999) {
        return ">99.9%";
    }
    return likelihood < 0.001 ? "<0.1%" : format_percent(likelihood);
}

Message elo_finding(const EloEstimate& estimate, const std::string& first,
                    const std::string& second) {
    const auto& [elo, low, high, superiority] = estimate;
    if (!elo) {
        return message("{0} won every pair, so the Elo difference has only a bound: with 95% "
                       "confidence, {0} is at least {1} Elo against {2}.",
                       low ? first : second, format_elo(low ? *low : -high.value_or(0)),
                       low ? second : first);
    }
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
    found.push_back(elo_finding(*estimate, first, results.standings[1].name));
    found.push_back(message("The likelihood that {0} is the stronger is {1}.", first,
                            format_likelihood(estimate->superiority)));
}

Message sprt_finding(const SprtState& state) {
    const std::string llr = format_decimal(state.llr, 2);
    const std::string elo0 = format_decimal(state.test.elo0, 1);
    const std::string elo1 = format_decimal(state.test.elo1, 1);
    if (state.verdict == SprtVerdict::h1) {
        return message("SPRT: H1 accepted. The difference is {0} Elo rather than {1} (LLR {2}).",
                       elo1, elo0, llr);
    }
    if (state.verdict == SprtVerdict::h0) {
        return message("SPRT: H0 accepted. The difference is {0} Elo rather than {1} (LLR {2}).",
                       elo0, elo1, llr);
    }
    return message("SPRT: undecided between {0} and {1} Elo (LLR {2}, bounds {3} and {4}).", elo0,
                   elo1, llr, format_decimal(state.lower, 2), format_decimal(state.upper, 2));
}

std::vector<std::size_t> ranking_of(const MatchResults& results) {
    std::vector<std::size_t> order(results.standings.size());
    std::iota(order.begin(), order.end(), std::size_t{0});
    const auto elo_of = [&](std::size_t player) {
        const std::optional<Rating>& rating = results.standings[player].rating;
        return rating ? std::round(rating->elo) : -HUGE_VAL;
    };
    std::stable_sort(order.begin(), order.end(),
                     [&](std::size_t a, std::size_t b) { return elo_of(a) > elo_of(b); });
    return order;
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

std::vector<Message> findings(const MatchResults& results) {
    std::vector<Message> found;
    if (results.standings.size() == 2) {
        add_duel_findings(results, found);
    }
    if (results.sprt) {
        found.push_back(sprt_finding(*results.sprt));
    }
    const GameTally& colours = results.for_black;
    found.push_back(message("Wins for {0}: {1}. Wins for {2}: {3}. Draws: {4}.", Stone::black,
                            colours.wins, Stone::white, colours.losses, colours.draws));
    for (const Standing& standing : results.standings) {
        for (const FaultKind kind : all_fault_kinds) {
            if (const auto count = standing.forfeits_by_kind[static_cast<std::size_t>(kind)]) {
                found.push_back(plural_message("{1} forfeited {0} game: {2}.",
                                               "{1} forfeited {0} games: {2}.", count,
                                               standing.name, fault_name(kind)));
            }
        }
    }
    return found;
}

std::vector<Message> warnings(const MatchResults& results) {
    // With a tenth repeated, the true interval is about a tenth wider than the one shown.
    if (results.repeated * 10 < results.games() || results.repeated == 0) {
        return {};
    }
    return {plural_message("{0} of the {1} games repeats an earlier one move for move, so the "
                           "error bars are too narrow to trust. Use a book with more openings.",
                           "{0} of the {1} games repeat earlier ones move for move, so the error "
                           "bars are too narrow to trust. Use a book with more openings.",
                           results.repeated, results.games())};
}

ResultTable standings_table(const MatchResults& results) {
    const bool rated = results.standings.size() > 2;
    ResultTable table{{message("Player"), message("Wins"), message("Draws"), message("Losses"),
                       message("Score"), message("As {0}", Stone::black),
                       message("As {0}", Stone::white), message("Forfeits")}};
    if (rated) {
        table.headings.insert(table.headings.begin() + 1, message("Elo"));
    }
    for (const std::size_t player : ranking_of(results)) {
        const Standing& standing = results.standings[player];
        const GameTally total = standing.total();
        std::vector<std::string> row{standing.name,
                                     std::to_string(total.wins),
                                     std::to_string(total.draws),
                                     std::to_string(total.losses),
                                     total.score() ? format_percent(*total.score()) : "",
                                     format_tally(standing.as_black),
                                     format_tally(standing.as_white),
                                     std::to_string(standing.forfeits())};
        if (const std::optional<Rating>& rating = standing.rating; rated) {
            row.insert(row.begin() + 1,
                       rating ? format_elo(rating->elo) + " ± " + format_decimal(rating->margin, 0)
                              : "");
        }
        table.rows.push_back(std::move(row));
    }
    return table;
}

ResultTable cross_table(const MatchResults& results) {
    const std::size_t players = results.standings.size();
    std::vector cells(players, std::vector<std::string>(players));
    for (const PairingResult& pairing : results.pairings) {
        cells[pairing.first][pairing.second] = format_tally(pairing.tally);
        cells[pairing.second][pairing.first] = format_tally(pairing.tally.reversed());
    }
    ResultTable table{{message("Wins-draws-losses")}};
    const std::vector<std::size_t> ranking = ranking_of(results);
    for (const std::size_t player : ranking) {
        table.headings.push_back(verbatim(results.standings[player].name));
        std::vector<std::string>& row = table.rows.emplace_back(1, results.standings[player].name);
        for (const std::size_t opponent : ranking) {
            row.push_back(cells[player][opponent]);
        }
    }
    return table;
}

} // namespace cinque
