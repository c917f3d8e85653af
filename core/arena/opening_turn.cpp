#include "core/arena/opening_turn.hpp"

namespace cinque {

Swap2 opening_after(std::span<const OpeningTurn> turns) {
    Swap2 opening;
    for (const OpeningTurn& turn : turns) {
        if (turn.choice) {
            opening.choose(*turn.choice);
        } else {
            opening.place();
        }
        while (opening.stones_due() > 0) {
            opening.place();
        }
    }
    return opening;
}

bool opener_has_white(std::span<const OpeningTurn> turns) {
    const Swap2 opening = opening_after(turns);
    const bool is_whites_move = opening.stones_placed() % 2 == 1;
    return is_whites_move == (opening.to_act() == Role::opener);
}

} // namespace cinque
