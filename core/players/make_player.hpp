// Turns a choice into a Player, in this process or in a child.
#pragma once

#include "core/players/player.hpp"
#include "core/players/player_choice.hpp"

#include <cstdint>
#include <memory>

namespace cinque {

enum class Hosting : std::uint8_t {
    automatic, // Shipped plugins in this process, all others in a child.
    in_process,
    contained,
};

struct PlayerSettings {
    Hosting hosting = Hosting::automatic;
    Milliseconds time_margin{1000};
    Log log;
};

// Throws an Error if the player's file cannot be loaded.
std::unique_ptr<Player> make_player(const PlayerChoice& choice,
                                    const PlayerSettings& settings = {});

} // namespace cinque
