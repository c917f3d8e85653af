#include "core/arena/quantities.hpp"
#include "core/arena/report/report.hpp"
#include "core/text/strings.hpp"

#include <vector>

namespace cinque {
namespace {

// Spreadsheets run a cell that starts like a formula even inside quotes. One that splits at
// semicolons or tabs does not see the quotes, so what follows those is guarded too.
std::string csv_text(std::string_view text) {
    std::string cell = "\"";
    bool may_start_cell = true;
    for (const char c : text) {
        if (may_start_cell && std::string_view("=+-@").find(c) != std::string_view::npos) {
            cell += '\'';
        }
        cell.append(c == '"' ? 2 : 1, c);
        const bool separates = std::string_view(";\t\r\n").find(c) != std::string_view::npos;
        may_start_cell = separates || (may_start_cell && (c == ' ' || c == '"'));
    }
    return cell + '"';
}

std::string csv_number(std::optional<double> value, int decimals) {
    return value ? format_decimal(*value, decimals) : "";
}

// With two players, each against the other. With more, against their average.
EloEstimate elo_of_player(const MatchResults& results, std::size_t player) {
    if (const std::optional<Rating>& rating = results.standings[player].rating) {
        return {rating->elo, rating->elo - rating->margin, rating->elo + rating->margin};
    }
    if (results.standings.size() > 2) {
        return {};
    }
    const PairCounts& pairs = results.pairings.front().pairs;
    const PairCounts reversed{pairs[4], pairs[3], pairs[2], pairs[1], pairs[0]};
    return estimate_elo(player == 0 ? pairs : reversed).value_or(EloEstimate{});
}

} // namespace

std::string csv_report(const MatchResults& results) {
    std::string text = "name,games,wins,draws,losses,forfeits,score,elo,elo_low,elo_high,"
                       "black_wins,black_draws,black_losses,white_wins,white_draws,white_losses,"
                       "rank,mean_move_ms,longest_move_ms,late_moves,peak_memory_bytes";
    const bool is_swap2 = results.terms.plan.is_swap2();
    text += is_swap2 ? ",opener_wins,opener_draws,opener_losses,responder_wins,responder_draws,"
                       "responder_losses\n"
                     : "\n";
    for (std::size_t player = 0; player < results.standings.size(); ++player) {
        const Standing& standing = results.standings[player];
        const GameTally total = standing.total();
        const EloEstimate estimate = elo_of_player(results, player);
        std::vector<std::string> cells{csv_text(standing.name), std::to_string(total.games())};
        const auto add_tally = [&cells](const GameTally& tally) {
            for (const std::int64_t count : {tally.wins, tally.draws, tally.losses}) {
                cells.push_back(std::to_string(count));
            }
        };
        add_tally(total);
        cells.insert(cells.end(), {std::to_string(standing.forfeits()),
                                   csv_number(total.score(), 4), csv_number(estimate.elo, 1),
                                   csv_number(estimate.low, 1), csv_number(estimate.high, 1)});
        add_tally(standing.as_black);
        add_tally(standing.as_white);
        const Usage& usage = standing.usage;
        const bool is_timed = usage.timed_moves > 0;
        cells.insert(cells.end(),
                     {standing.rank ? std::to_string(*standing.rank) : "",
                      is_timed ? format_decimal(in_milliseconds(usage.mean_move()), 3) : "",
                      is_timed ? format_decimal(in_milliseconds(usage.longest_move), 3) : "",
                      is_timed ? std::to_string(usage.late_moves) : "",
                      usage.peak_memory ? std::to_string(*usage.peak_memory) : ""});
        if (is_swap2) {
            add_tally(standing.as_opener);
            add_tally(standing.as_responder);
        }
        text += join(cells, ",") + '\n';
    }
    return text;
}

} // namespace cinque
