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
};

// `limits`, or if it has neither a time nor nodes, a time for each move: a short one if a player
// would use it all, and otherwise one that only catches a hang.
Limits limits_or_default(Limits limits, std::span<const PlayerChoice> players);

// When a move that has only a limit of nodes counts as a hang: far later than any search ends.
Milliseconds hang_limit_for(std::int64_t nodes);

// A PLAYER text that gives this player again, under its name, in any folder.
std::string entrant_spec(const PlayerChoice& player);

// The setup that goes on with the match in `folder`.
MatchSetup setup_from_folder(const Path& folder, const Catalogue& catalogue);

// What follows `cinque-cli` on the command line.
std::vector<std::string> match_arguments(const MatchSetup& setup);
std::vector<std::string> match_arguments(const MatchTerms& terms, const Path& folder);

} // namespace cinque
