// From the names of players in the settings to the seats at a table, and back.
#pragma once

#include "core/play/seat.hpp"
#include "core/session/settings.hpp"

#include <string>

namespace cinque {

// Sides here are those at the start of a game. `human_side` matters only against the computer.
Seats seats_for(const GameSetup& setup, Mode mode, Stone human_side, const PlayerResolver& resolve);

// The setting behind a computer's seat.
template <class Setup>
auto& seat_setup(Setup& setup, Mode mode, Stone side) {
    if (mode != Mode::computers) {
        return setup.opponent;
    }
    return side == Stone::black ? setup.black : setup.white;
}

// The setting behind a person's name.
template <class Setup>
auto& person_name(Setup& setup, Mode mode, Stone side) {
    if (mode != Mode::two_players) {
        return setup.own_name;
    }
    return side == Stone::black ? setup.black_name : setup.white_name;
}

// Sets the mode and its players from two seats, each "human" or a PLAYER.
void adopt_seats(GameSetup& setup, const std::string& black, const std::string& white);

// The person's side in a game against the computer, after one in which it was `before`.
Stone next_human_side(Starter starter, Stone before);

} // namespace cinque
