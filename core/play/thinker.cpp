#include "core/play/thinker.hpp"

#include "core/players/ask.hpp"
#include "core/text/error.hpp"

#include <atomic>
#include <mutex>
#include <utility>

namespace cinque {

// What the background work shares. It outlives the Thinker until that work has ended.
struct Thinker::Desk {
    PlayerFactory factory;
    Seat seat;
    std::atomic<bool> starts_game = false;
    std::mutex mutex; // A cancelled request may still be with the player.
    std::unique_ptr<Player> player;

    Answer answer(const Request& request, const Watch& watch) {
        const std::scoped_lock lock(mutex);
        if (watch.is_abandoned()) {
            return Fault{};
        }
        if (seat.absence) {
            return Fault{FaultKind::start, *seat.absence};
        }
        try {
            if (!player) {
                player = factory(*seat.player);
            }
            if (starts_game.exchange(false)) {
                player->new_game();
            }
            return ask(*player, request, watch).answer;
        } catch (const Error& error) {
            return Fault{FaultKind::start, error.reason()};
        } catch (const std::exception& error) {
            return Fault{FaultKind::error, verbatim(error.what())};
        }
    }
};

Thinker::Thinker(Executor& executor, PlayerFactory factory, Seat seat)
    : executor_(executor), desk_(std::make_shared<Desk>()), errand_(executor) {
    desk_->factory = std::move(factory);
    desk_->seat = std::move(seat);
}

Thinker::~Thinker() {
    cancel();
    // Ending a child process can take a moment.
    executor_.in_background(
        [desk = std::move(desk_)] {
            const std::scoped_lock lock(desk->mutex);
            desk->player.reset();
        },
        [] {});
}

void Thinker::think(Request request, Milliseconds min_delay,
                    std::function<void(const Answer&)> deliver,
                    std::function<void(const Report&)> report) {
    errand_.run(
        [desk = desk_, request = std::move(request),
         report = std::move(report)](const StopSignal& stop) {
            return desk->answer(request, {&stop, report});
        },
        std::move(deliver), min_delay);
}

void Thinker::new_game() {
    desk_->starts_game = true;
}

} // namespace cinque
