// A participant in a game: a person, or a player with its options and its time. Which colour a seat
// holds is a separate fact, which Seats has.
#pragma once

#include "core/game/swap2.hpp"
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
    bool is_loading = false;          // The player is still being looked up.
    std::string person{};             // A person's name, if they have given one.

    [[nodiscard]] bool is_human() const { return !player; }
    // Whether more is known of the seat than the text that names its player.
    [[nodiscard]] bool is_ready() const { return !absence && !is_loading; }
    // Another author's player needs a time limit even if it never looks at it: it may hang.
    [[nodiscard]] bool has_clock() const {
        return player && is_ready() &&
               (player->info.uses_clock || player->origin != Origin::shipped);
    }
};

// What Swap2 has done to the seats' colours. The opener starts in Black's seat.
enum class Colours : std::uint8_t { fixed, open, kept, exchanged };

Colours colours_under(const std::optional<Swap2>& swap2);

struct Seats {
    Seat black{};
    Seat white{};
    Colours colours = Colours::fixed;

    // The side on which the seat of `side` started, and also the other way round.
    [[nodiscard]] Stone starting_side(Stone side) const {
        return colours == Colours::exchanged ? opponent(side) : side;
    }
    // The same participants.
    [[nodiscard]] Seats with(Colours wanted) const;
    [[nodiscard]] Seats at_start() const { return with(Colours::fixed); }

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
// Gives hints, and plays on in the coach's exercises.
inline constexpr const char* adviser_spec = "hard";

std::string spec_of(const Seat& seat);

// These two are a participant's identity: the first in the score, the second in records and on
// screen. Each has the level, and neither has options that leave the strength as it is.
std::string participant_id(const PlayerChoice& player);
Message player_name(const PlayerChoice& player);

// In English, so that the history is the same in every language. Empty for a nameless person.
std::string recorded_name(const Seat& seat);

// A computer's seat, before its player has been looked up.
struct SeatSetup {
    std::string player;      // A PLAYER.
    int move_time_ms = 2000; // For a player that uses the clock. 0 is no limit.

    friend bool operator==(const SeatSetup&, const SeatSetup&) = default;
};

// Gives nothing while a PLAYER is being looked up, and throws an Error for one that cannot be had.
using PlayerResolver = std::function<std::optional<PlayerChoice>(const std::string& spec)>;

// A player that cannot be had, or not yet, gets a seat that says so.
Seat seat_for(const SeatSetup& setup, const PlayerResolver& resolve);

// Called in the background. Throws an Error if the player cannot be had.
using PlayerFactory = std::function<std::unique_ptr<Player>(const PlayerChoice&)>;

} // namespace cinque
