// Turns a choice into a Player, in this process or in a child.
#pragma once

#include "core/players/player.hpp"
#include "core/players/player_choice.hpp"

#include <cstdint>
#include <memory>
#include <optional>

namespace cinque {

enum class Hosting : std::uint8_t {
    automatic, // Shipped plugins in this process, all others in a child.
    in_process,
    contained,
};

struct PlayerSettings {
    Hosting hosting = Hosting::automatic;
    Milliseconds time_margin{1000}; // How far past its time an answer still counts.
    Log log;
    Milliseconds start_limit{60'000}; // For a child to start, off the clock.
    // Some engines lose a command that comes right after their move. Off the clock too.
    Milliseconds gap{30};
    // For a child's move that has no time of its own. The player is not told of it.
    std::optional<Milliseconds> hang_limit{};
};

bool runs_in_child(const PlayerChoice& choice, Hosting hosting);

// Throws an Error if a plugin cannot be loaded into this process. A child that cannot start is a
// fault of the first request.
std::unique_ptr<Player> make_player(const PlayerChoice& choice,
                                    const PlayerSettings& settings = {});

} // namespace cinque
