// A match as the user asks for it, and the command that asks for the same.
#pragma once

#include "core/arena/terms.hpp"
#include "core/players/catalogue.hpp"
#include "core/players/make_player.hpp"
#include "core/players/player_choice.hpp"

#include <optional>
#include <span>
#include <string>
#include <vector>

namespace cinque {

struct MatchSetup {
    std::vector<PlayerChoice> players;
    MatchPlan plan;
    PlayerSettings player_settings;
    int jobs = 1;
    std::optional<Path> folder;
    std::vector<double> time_odds; // A factor for each player, or none.
    std::string title;
    std::vector<LeftOut> left_out;
    std::vector<std::string> replace; // The folder's players that new builds may replace.
};

// Whether a player would think for as long as it is allowed.
bool may_use_clock(const PlayerChoice& player);

// `limits`, or if it has neither a time nor nodes, the default time for each move.
Limits limits_or_default(Limits limits, std::span<const PlayerChoice> players);

// When a move that has only a limit of nodes counts as a hang: far later than any search ends.
Milliseconds hang_limit_for(std::int64_t nodes);

// A PLAYER text that gives this player again, under its name, in any folder.
std::string entrant_spec(const PlayerChoice& player);

// As Catalogue::resolve(), but it gives up on a stuck plugin once `stop` says so.
PlayerChoice resolve_entry(const std::string& spec, const Catalogue& catalogue,
                           const StopSignal* stop);

// The setup that goes on with the match in `folder`.
MatchSetup setup_from_folder(const Path& folder, const Catalogue& catalogue,
                             const StopSignal* stop = nullptr);

// What follows `cinque-cli` on the command line.
std::vector<std::string> match_arguments(const MatchSetup& setup);
std::vector<std::string> match_arguments(const MatchTerms& terms, const Path& folder);

} // namespace cinque
