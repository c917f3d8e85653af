// A match's results as the cells of tables, for the command line, the window and the page alike.
#pragma once

#include "core/arena/results.hpp"
#include "core/text/message.hpp"

#include <cstddef>
#include <cstdint>
#include <string>
#include <vector>

namespace cinque {

struct ResultTable {
    std::vector<Message> headings;
    std::vector<std::vector<std::string>> rows; // In the order of ranking_of().
    std::size_t name_column = 0;                // The others hold figures.
};

// The entrants from the best to the worst. Two stay in their order.
std::vector<std::size_t> ranking_of(const MatchResults& results);

enum class Column : std::uint8_t {
    rank, // This and `elo` are left out for two players.
    name,
    elo,
    wins,
    draws,
    losses,
    tally,
    score,
    as_black,
    as_white,
    as_opener,
    as_responder,
    forfeits,
    mean_move,
    longest_move,
    late_moves,
    peak_memory,
};

ResultTable standings_table(const MatchResults& results, std::vector<Column> columns);

// Wins, draws and losses of each row's player against each column's. The rows are numbered, and
// the columns go by those numbers.
ResultTable cross_table(const MatchResults& results);

} // namespace cinque
