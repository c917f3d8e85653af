#include "core/arena/opening_turn.hpp"

namespace cinque {

void take_turn(Swap2& opening, std::optional<Swap2Choice> choice) {
    if (choice) {
        opening.choose(*choice);
    } else {
        opening.place();
    }
    while (opening.stones_due() > 0) {
        opening.place();
    }
}

Swap2 opening_after(std::span<const OpeningTurn> turns) {
    Swap2 opening;
    for (const OpeningTurn& turn : turns) {
        take_turn(opening, turn.choice);
    }
    return opening;
}

bool are_seats_swapped(const Swap2& opening) {
    const bool is_whites_move = opening.stones_placed() % 2 == 1;
    return is_whites_move == (opening.to_act() == Role::opener);
}

} // namespace cinque
