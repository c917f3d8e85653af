#include "core/session/seating.hpp"

namespace cinque {

Seats seats_for(const GameSetup& setup, Mode mode, Stone human_side,
                const PlayerResolver& resolve) {
    const auto seat = [&](Stone side) {
        const bool is_human =
            mode == Mode::two_players || (mode == Mode::against_computer && side == human_side);
        return is_human ? Seat{.person = person_name(setup, mode, side)}
                        : seat_for(seat_setup(setup, mode, side), resolve);
    };
    return {seat(Stone::black), seat(Stone::white)};
}

void adopt_seats(GameSetup& setup, const std::string& black, const std::string& white) {
    if (black == human_spec && white == human_spec) {
        setup.mode = Mode::two_players;
    } else if (black == human_spec || white == human_spec) {
        setup.mode = Mode::against_computer;
        setup.opponent.player = black == human_spec ? white : black;
    } else {
        setup.mode = Mode::computers;
        setup.black.player = black;
        setup.white.player = white;
    }
}

Stone next_human_side(Starter starter, Stone before) {
    if (starter == Starter::in_turns) {
        return opponent(before);
    }
    return starter == Starter::human ? Stone::black : Stone::white;
}

} // namespace cinque
