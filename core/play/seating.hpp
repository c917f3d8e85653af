// From the names of players in the settings to the seats at a table, and back.
#pragma once

#include "core/play/seat.hpp"
#include "core/play/settings.hpp"

#include <functional>
#include <string>

namespace cinque {

// Gives hints, and plays on in the coach's exercises.
inline constexpr const char* adviser_spec = "hard";

// Throws an Error for a PLAYER that cannot be had.
using PlayerResolver = std::function<PlayerChoice(const std::string& spec)>;

// A player that cannot be had gets a seat that says so.
Seat seat_for(const SeatSetup& seat, const PlayerResolver& resolve);

// `human_side` matters only against the computer.
Seats seats_for(const GameSetup& setup, Mode mode, Stone human_side, const PlayerResolver& resolve);

// The setting behind a computer's seat.
template <class Setup>
auto& seat_setup(Setup& setup, Mode mode, Stone side) {
    if (mode != Mode::computers) {
        return setup.opponent;
    }
    return side == Stone::black ? setup.black : setup.white;
}

// Sets the mode and its players from two seats, each "human" or a PLAYER.
void adopt_seats(GameSetup& setup, const std::string& black, const std::string& white);

// The person's side in a game against the computer, after one in which it was `before`.
Stone next_human_side(Starter starter, Stone before);

} // namespace cinque
