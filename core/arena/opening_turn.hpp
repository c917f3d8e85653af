// The decisions of a match game's Swap2 opening.
#pragma once

#include "core/game/swap2.hpp"
#include "core/players/ask_opening.hpp"
#include "core/players/thought.hpp"

#include <optional>
#include <span>

namespace cinque {

struct OpeningTurn {
    Role by = Role::opener;
    std::optional<Swap2Choice> choice; // None for the first three stones.
    Decider decider = Decider::player;
    // Its time. None if the book opened, or if White was taken, whose move then has the thought.
    std::optional<Thought> thought{};
};

// Makes the choice, if there is one, and places the stones that are then due. Both throw an Error
// if that breaks the rule.
void take_turn(Swap2& opening, std::optional<Swap2Choice> choice);
Swap2 opening_after(std::span<const OpeningTurn> turns);

// Whether the opener sits as White. Until the colours are settled, whoever is to act sits as the
// side to move, so that a forfeit there is like any other.
bool are_seats_swapped(const Swap2& opening);

} // namespace cinque
