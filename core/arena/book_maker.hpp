// Finds balanced openings: random ones from which a player, against itself, wins with either colour
// about equally often, or which it rates as even.
#pragma once

#include "core/openings/book.hpp"
#include "core/players/make_player.hpp"

#include <cinque/request.hpp>

#include <cstdint>
#include <functional>
#include <optional>

namespace cinque {

struct BookRequest {
    PlayerChoice player;
    PlayerSettings player_settings;
    Limits limits;
    int count = 20;
    int trials = 12; // The games that an opening is tried with.
    // If given, no games are played: the player's own chance must be this near to a half.
    std::optional<double> leeway{};
    int size = default_board_size;
    Rule rule = Rule::freestyle;
    std::uint64_t seed = 0;
    int jobs = 1;
};

class MatchControl;

// Hands over each opening as it is found, one call at a time, in an order that does not depend on
// the jobs. No two are rotations or reflections of each other. Throws an Error if the player
// forfeits or gives no chance that is asked for, or if hardly any opening is balanced.
void make_openings(const BookRequest& request, MatchControl& control,
                   const std::function<void(const Opening&)>& found);

} // namespace cinque
