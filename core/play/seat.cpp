#include "core/play/seat.hpp"

#include "core/players/ladder.hpp"
#include "core/players/player_spec.hpp"
#include "core/players/wording.hpp"
#include "core/text/error.hpp"

namespace cinque {

Colours colours_under(const std::optional<Swap2>& swap2) {
    if (!swap2 || !swap2->is_done()) {
        return swap2 ? Colours::open : Colours::fixed;
    }
    return swap2->colour_of(Role::opener) == Stone::black ? Colours::kept : Colours::exchanged;
}

Seats Seats::with(Colours wanted) const {
    const bool stay = (colours == Colours::exchanged) == (wanted == Colours::exchanged);
    return stay ? Seats{black, white, wanted} : Seats{white, black, wanted};
}

std::string spec_of(const Seat& seat) {
    return seat.player ? seat.player->spec : std::string(human_spec);
}

std::string participant_id(const PlayerChoice& player) {
    const LevelInfo* const level = level_of(player);
    if (level == nullptr) {
        return player.spec;
    }
    return (player.origin == Origin::shipped ? player.info.id : player.address) +
           format_assignments(level->options);
}

Message player_name(const PlayerChoice& player) {
    return name_with_level(player);
}

std::string recorded_name(const Seat& seat) {
    return seat.player ? render(player_name(*seat.player)) : seat.person;
}

Seat seat_for(const SeatSetup& setup, const PlayerResolver& resolve) {
    Seat seat{PlayerChoice{
        .spec = setup.player, .info = {.name = setup.player}, .origin = Origin::plugin}};
    try {
        const std::optional<PlayerChoice> player = resolve(setup.player);
        seat.is_loading = !player;
        seat.player = player ? player : seat.player;
    } catch (const Error& error) {
        seat.absence = message("{0} is not available: choose another player. {1}", setup.player,
                               error.reason());
    }
    if (seat.has_clock() && setup.move_time_ms > 0) {
        seat.move_time = Milliseconds(setup.move_time_ms);
    }
    return seat;
}

} // namespace cinque
