#include "core/arena/play_game.hpp"

#include "core/players/ask.hpp"

#include <algorithm>
#include <array>
#include <utility>

namespace cinque {

std::optional<Forfeit> play_game(Game& game, const GameSeats& seats, MatchControl& control,
                                 const std::function<void()>& moved) {
    seats.black.new_game();
    seats.white.new_game();
    const Watch watch{&control.signal()};
    Request request{game.position(), seats.limits, seats.seed};
    const Milliseconds game_time = seats.limits.time_left.value_or(Milliseconds(0));
    std::array<std::chrono::microseconds, 2> clocks{game_time, game_time};

    while (!game.is_over()) {
        control.wait_while_paused();
        if (control.is_stopped()) {
            break;
        }
        const bool black_moves = game.to_move() == Stone::black;
        std::chrono::microseconds& clock = clocks[black_moves ? 0 : 1];
        if (seats.limits.time_left) {
            request.limits.time_left =
                std::max(std::chrono::floor<Milliseconds>(clock), Milliseconds(0));
        }
        Player& player = black_moves ? seats.black : seats.white;
        const Reply reply = ask(player, request, watch);
        if (control.is_stopped()) {
            break; // The answer may have been cut short.
        }
        if (const Fault* fault = reply.fault()) {
            return Forfeit{*fault, std::move(request)};
        }
        // The margin is a debt, or a player could live on it move after move.
        clock -= reply.elapsed;
        if (seats.limits.time_left && clock < -player.time_margin()) {
            return Forfeit{{FaultKind::time, message("{0} used up its {1} ms for the game.",
                                                     player.info().name, game_time.count())},
                           std::move(request)};
        }
        clock += seats.limits.increment;
        game.play(reply.point());
        request.position.play(reply.point());
        if (moved) {
            moved();
        }
    }
    return std::nullopt;
}

} // namespace cinque
