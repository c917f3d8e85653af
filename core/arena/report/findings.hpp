// A match's results in words and table cells, for the window and the command line alike.
#pragma once

#include "core/arena/results.hpp"
#include "core/text/message.hpp"

#include <cstddef>
#include <string>
#include <vector>

namespace cinque {

// "+35", "0" or "-120"
std::string format_elo(double elo);

// Wins, draws and losses: "12-1-7".
std::string format_tally(const GameTally& tally);

// "crash", "out of time" and so on.
Message fault_name(FaultKind kind);

// What the results say: who is stronger and how surely, the SPRT, the colours, the forfeits.
std::vector<Message> findings(const MatchResults& results);

// Why the results may mislead.
std::vector<Message> warnings(const MatchResults& results);

struct ResultTable {
    std::vector<Message> headings;
    std::vector<std::vector<std::string>> rows; // Each starts with a player's name.
};

// Two players stay in their order; more are ranked.
ResultTable standings_table(const MatchResults& results);

// Wins, draws and losses of each row's player against each column's.
ResultTable cross_table(const MatchResults& results);

} // namespace cinque
