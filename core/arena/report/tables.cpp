#include "core/arena/report/tables.hpp"

#include "core/arena/quantities.hpp"
#include "core/arena/report/findings.hpp"
#include "core/text/strings.hpp"

#include <algorithm>
#include <numeric>

namespace cinque {
namespace {

struct Cell {
    Message heading;
    std::string text;
};

Cell cell_of(const Standing& player, Column column) {
    const GameTally total = player.total();
    const Usage& usage = player.usage;
    const bool is_timed = usage.timed_moves > 0;
    const std::optional<Rating>& rating = player.rating;
    switch (column) {
    case Column::rank:
        return {verbatim("#"), player.rank ? std::to_string(*player.rank) : ""};
    case Column::name:
        return {message("Player"), player.name};
    case Column::elo:
        return {message("Elo"),
                rating ? format_elo(rating->elo) + " ± " + format_decimal(rating->margin, 0) : ""};
    case Column::wins:
        return {message("Wins"), std::to_string(total.wins)};
    case Column::draws:
        return {message("Draws"), std::to_string(total.draws)};
    case Column::losses:
        return {message("Losses"), std::to_string(total.losses)};
    case Column::tally:
        return {message("W-D-L"), format_tally(total)};
    case Column::score:
        return {message("Score"), total.score() ? format_percent(*total.score()) : ""};
    case Column::as_black:
        return {message("As {0}", Stone::black), format_tally(player.as_black)};
    case Column::as_white:
        return {message("As {0}", Stone::white), format_tally(player.as_white)};
    case Column::as_opener:
        return {message("As opener"), format_tally(player.as_opener)};
    case Column::as_responder:
        return {message("As responder"), format_tally(player.as_responder)};
    case Column::forfeits:
        return {message("Forfeits"), std::to_string(player.forfeits())};
    case Column::mean_move:
        return {message("Mean time"), is_timed ? format_move_time(usage.mean_move()) : ""};
    case Column::longest_move:
        return {message("Longest"), is_timed ? format_move_time(usage.longest_move) : ""};
    case Column::late_moves:
        return {message("Late"), is_timed ? std::to_string(usage.late_moves) : ""};
    case Column::peak_memory:
        break;
    }
    return {message("Memory"), usage.peak_memory ? format_bytes(*usage.peak_memory) : ""};
}

} // namespace

std::vector<std::size_t> ranking_of(const MatchResults& results) {
    std::vector<std::size_t> order(results.standings.size());
    std::iota(order.begin(), order.end(), std::size_t{0});
    if (order.size() > 2) {
        std::ranges::stable_sort(order, {}, [&](std::size_t player) {
            return results.standings[player].rank.value_or(static_cast<int>(max_entrants) + 1);
        });
    }
    return order;
}

ResultTable standings_table(const MatchResults& results, std::vector<Column> columns) {
    if (results.standings.size() == 2) {
        std::erase(columns, Column::rank);
        std::erase(columns, Column::elo);
    }
    if (results.terms.plan.is_swap2()) { // The schedule then deals out roles, not colours.
        std::ranges::replace(columns, Column::as_black, Column::as_opener);
        std::ranges::replace(columns, Column::as_white, Column::as_responder);
    }
    ResultTable table{.name_column = static_cast<std::size_t>(
                          std::ranges::find(columns, Column::name) - columns.begin())};
    for (const Column column : columns) {
        table.headings.push_back(cell_of({}, column).heading);
    }
    for (const std::size_t player : ranking_of(results)) {
        std::vector<std::string>& row = table.rows.emplace_back();
        for (const Column column : columns) {
            row.push_back(cell_of(results.standings[player], column).text);
        }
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
    ResultTable table{.headings = {verbatim("#"), message("Wins-draws-losses")}, .name_column = 1};
    const std::vector<std::size_t> ranking = ranking_of(results);
    for (const std::size_t player : ranking) {
        std::vector row{std::to_string(table.rows.size() + 1), results.standings[player].name};
        table.headings.push_back(verbatim(row.front()));
        for (const std::size_t opponent : ranking) {
            row.push_back(cells[player][opponent]);
        }
        table.rows.push_back(std::move(row));
    }
    return table;
}

} // namespace cinque
