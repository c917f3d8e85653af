// The decisions of a match game's Swap2 opening.
#pragma once

#include "core/game/swap2.hpp"
#include "core/players/ask_opening.hpp"
#include "core/players/thought.hpp"

#include <cstddef>
#include <optional>
#include <span>

namespace cinque {

struct OpeningTurn {
    std::optional<Swap2Choice> choice; // None for the first three stones.
    Decider decider = Decider::player;
    // Its time. None if the book opened, or if White was taken, whose move then has the thought.
    std::optional<Thought> thought{};
};

// Who takes turn `index`.
constexpr Role role_at_turn(std::size_t index) {
    return index % 2 == 0 ? Role::opener : Role::responder;
}

// Throws an Error if the turns break the rule.
Swap2 opening_after(std::span<const OpeningTurn> turns);

// Whether the opener has White. Until the colours are settled, whoever is to act counts as the side
// to move, so that a forfeit there is like any other.
bool opener_has_white(std::span<const OpeningTurn> turns);

} // namespace cinque
