#include "core/arena/play_game.hpp"

#include "core/players/ask.hpp"

#include <algorithm>
#include <utility>

namespace cinque {
namespace {

// Takes the move from the clock. The margin is a debt, or a player could live on it move after
// move.
std::optional<Fault> charge_clock(std::chrono::microseconds& clock, const GameSide& side,
                                  const Reply& reply) {
    clock -= reply.elapsed;
    if (side.limits.time_left && clock < -side.player.time_margin()) {
        return Fault{FaultKind::time,
                     message("{0} used up its {1} ms for the game.", side.player.info().name,
                             side.limits.time_left->count())};
    }
    clock += side.limits.increment;
    return std::nullopt;
}

} // namespace

PlayDetails play_game(Game& game, const GameSides& sides, MatchControl& control,
                      const GameObserver& observer) {
    using std::chrono::floor;
    sides.black.player.new_game();
    sides.white.player.new_game();
    std::optional<Report> last_report;
    const auto keep_report = [&](const Report& report) {
        if (report.rank == 1) {
            last_report = report;
            if (observer.reported) {
                observer.reported(report);
            }
        }
    };
    const Watch watch{&control.signal(), keep_report};
    Request request{game.position(), {}, sides.seed};
    std::array<std::chrono::microseconds, 2> clocks{
        sides.black.limits.time_left.value_or(Milliseconds(0)),
        sides.white.limits.time_left.value_or(Milliseconds(0))};
    PlayDetails details;

    while (!game.is_over()) {
        control.wait_while_paused();
        if (control.is_stopped()) {
            break;
        }
        const std::size_t mover = game.to_move() == Stone::black ? 0 : 1;
        const GameSide& side = mover == 0 ? sides.black : sides.white;
        request.limits = side.limits;
        if (side.limits.time_left) {
            request.limits.time_left =
                std::max(floor<Milliseconds>(clocks[mover]), Milliseconds(0));
        }
        const Reply reply = ask(side.player, request, watch);
        if (control.is_stopped()) {
            break; // The answer may have been cut short.
        }
        details.peak_memory[mover] = side.player.peak_memory();
        const std::optional<Milliseconds> allowed = time_allowed(request.limits);
        Thought thought{reply.elapsed, allowed && floor<Milliseconds>(reply.elapsed) > *allowed,
                        std::exchange(last_report, std::nullopt)};
        if (std::optional<Fault> fault = reply.fault() != nullptr
                                             ? *reply.fault()
                                             : charge_clock(clocks[mover], side, reply)) {
            if (fault->kind == FaultKind::time) {
                thought.is_late = true;
                details.thoughts.push_back(std::move(thought));
            }
            details.forfeit = Forfeit{std::move(*fault), request};
            break;
        }
        game.play(reply.point());
        request.position.play(reply.point());
        details.thoughts.push_back(std::move(thought));
        if (observer.moved) {
            observer.moved(details.thoughts.back());
        }
    }
    return details;
}

} // namespace cinque
