// Who plays a side: a person, or a player with its time.
#pragma once

#include "core/players/player.hpp"
#include "core/players/player_choice.hpp"

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

namespace cinque {

enum class Mode : std::uint8_t { two_players, against_computer, computers };

struct Seat {
    std::optional<PlayerChoice> player{}; // Nothing for a person.
    std::optional<Milliseconds> move_time{};
    std::optional<Message> absence{}; // Why the player cannot be had.

    [[nodiscard]] bool is_human() const { return !player; }
    // Another author's player needs a time limit even if it never looks at it: it may hang.
    [[nodiscard]] bool has_clock() const {
        return player && !absence && (player->info.uses_clock || player->origin != Origin::shipped);
    }
};

struct Seats {
    Seat black{};
    Seat white{};

    [[nodiscard]] const Seat& of(Stone side) const { return side == Stone::black ? black : white; }

    [[nodiscard]] Mode mode() const {
        if (black.is_human() != white.is_human()) {
            return Mode::against_computer;
        }
        return black.is_human() ? Mode::two_players : Mode::computers;
    }

    // Against the computer, the person's side.
    [[nodiscard]] Stone human_side() const {
        return black.is_human() ? Stone::black : Stone::white;
    }
};

// A seat's word in flags and files, where any other is a PLAYER.
inline constexpr std::string_view human_spec = "human";

inline std::string spec_of(const Seat& seat) {
    return seat.player ? seat.player->spec : std::string(human_spec);
}

// Called in the background. Throws an Error if the player cannot be had.
using PlayerFactory = std::function<std::unique_ptr<Player>(const PlayerChoice&)>;

} // namespace cinque
