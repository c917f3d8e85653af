#include "core/session/proven_game.hpp"

#include "core/players/perfect.hpp"

namespace cinque {

bool asks_for_proven_game(const GameSetup& setup) {
    return setup.proven_game && setup.mode == Mode::against_computer &&
           is_perfect(setup.opponent.player);
}

GameSetup setup_in_force(GameSetup setup) {
    if (asks_for_proven_game(setup)) {
        setup.size = proven_size;
        setup.rule = proven_rule;
        setup.fair_opening = false;
        setup.opening_rule = OpeningRule::free;
        setup.starter = Starter::computer;
    }
    return setup;
}

} // namespace cinque
