// A match's results in words, for the command line, the window and the page alike.
#pragma once

#include "core/arena/results.hpp"
#include "core/game/game.hpp"
#include "core/text/message.hpp"

#include <optional>
#include <string>
#include <vector>

namespace cinque {

// "+35", "0" or "-120"
std::string format_elo(double elo);

// Wins, draws and losses: "12-1-7".
std::string format_tally(const GameTally& tally);

// "crash", "out of time" and so on.
Message fault_name(FaultKind kind);

// "70.8%"
std::string format_percent(double share);

// "Draw", "Black wins" or "White forfeits: crash"
Message describe_result(Result result, std::optional<FaultKind> forfeit);

// "240 games, 15×15, freestyle", or how many of them have been played.
Message describe_progress(const MatchResults& results);

// "100 ms a move"
Message describe_limits(const Limits& limits);

// What the results say: who is stronger and how surely, the SPRT, the odds, the colours.
std::vector<Message> findings(const MatchResults& results);

// A sentence for each cause of the player's forfeits.
std::vector<Message> forfeit_findings(const Standing& player);

// Why the results may mislead.
std::vector<Message> warnings(const MatchResults& results);

} // namespace cinque
